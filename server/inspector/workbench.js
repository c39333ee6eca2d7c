// The controls of a sandbox: all that a game would do to the chosen mind.

import { h } from "./dom.js";
import { examplesPath, gameOf } from "./game.js";
import { live, redraw } from "./live.js";
import { addMind, addScenery, addThing, changeThing, thingsIn } from "./moves.js";
import { fieldsAmong, fieldsMeantBy, sortsOf, traitsOf } from "./offers.js";
import { revisionOf } from "./packs.js";
import { go } from "./place.js";
import { playAgain } from "./sandbox.js";
import { form, icon, iconButton, isRepeat, note, once, toggle } from "./widgets.js";
import { deed, exact, nameOf, takeApart, unquoted } from "./words.js";

/** @import {Game} from "./game.js" */

const waits = { "1 s": 1, "10 s": 10, "1 min": 60, "10 min": 600 };
const mostSuggested = 8;
/** @type {Examples} */
const noExamples = { characters: [], self: {}, world: {}, things: [] };

/**
 * The things whose fields are on show.
 * @type {Set<string>}
 */
const opened = new Set();

/** @param {string} typed */
function valueOf(typed) {
  if (/^(true|false)$/i.test(typed)) return typed.toLowerCase() === "true";
  return /^-?(0|[1-9]\d{0,14})?(\.\d+)?$/.test(typed) && /\d/.test(typed) ? Number(typed) : unquoted(typed) || "-";
}

/**
 * `Hunger = 20`, `Hunger(SELF): 20`, or for what is true, `IsHostile`.
 * @param {string} typed
 * @returns {Fields}
 */
function fieldIn(typed) {
  const [, key = typed, value = "true"] = /^([^\s=:(]+(?:\(.*?\))?)\s*[=:\s]\s*(.*)$/.exec(typed) ?? [];
  return { [key.replace(/^World\((.*)\)$|\(SELF\)$/i, "$1")]: valueOf(value) };
}

/** @param {string} label @param {() => unknown} act @param {Record<string, any>} [props] */
function button(label, act, props) {
  const onclick = (/** @type {MouseEvent} */ event) => isRepeat(event) || act();
  return h("button", { key: label, type: "button", onclick, ...props }, label);
}

/** @param {string} label @param {string} placeholder @param {(text: string) => unknown} add @param {object} [props] */
function adder(label, placeholder, add, props) {
  const submitted = (/** @type {Record<string, string>} */ { text }, /** @type {HTMLFormElement} */ element) => {
    element.reset();
    if (text) add(text);
  };
  return form(
    "line",
    submitted,
    h("input.code", { name: "text", required: true, "aria-label": label, placeholder, ...props }),
    h("button", "Add"),
  );
}

/**
 * @param {string} owner Such as `Rosa`, for the labels.
 * @param {Fields} fields
 * @param {Fields} suggested
 * @param {(change: Fields) => unknown} set
 */
function fieldEditor(owner, fields, suggested, set) {
  const row = (/** @type {[string, Fields[string]]} */ [key, value]) => {
    const onchange = (/** @type {{target: HTMLInputElement}} */ event) =>
      set({ [key]: valueOf(event.target.value.trim()) });
    return h(
      "li",
      { key },
      h("code.clip", { title: key }, key),
      h("input.code", { value: exact(value), "aria-label": `${key} of ${owner}`, spellcheck: "false", onchange }),
      iconButton("no", `Remove ${key} of ${owner}`, () => set({ [key]: "-" }), { classes: "quiet" }),
    );
  };
  const offers = Object.entries(suggested).filter(([key]) => !Object.hasOwn(fields, key));
  const [example = ["Field", "value"]] = offers;
  return [
    h("ul.fields", Object.entries(fields).map(row)),
    h(
      "div.offers",
      offers
        .slice(0, mostSuggested)
        .map(([key, value]) => button(`${key} = ${value}`, () => set({ [key]: value }), { title: "Add this" })),
    ),
    adder(`Add a field to ${owner}`, example.join(" = "), (text) => set(fieldIn(text))),
  ];
}

/** @param {Subject} subject @param {Game} game @param {Mind} mind */
function actions({ glance }, game, { running }) {
  const end = (/** @type {string} */ layer, /** @type {string} */ status) => () =>
    game.play({ told: [{ id: glance.id, result: { layer, status } }] });
  const row = (/** @type {[string, Decision]} */ [layer, decision]) =>
    h(
      "li.line",
      { key: layer, title: `${layer}: ${deed(decision)}` },
      decision.utterance ? h("q.grow", decision.utterance) : h("code.grow", deed(decision)),
      button("Finish", end(layer, "succeeded"), { "aria-label": `Finish ${layer}` }),
      button("Fail", end(layer, "failed"), { "aria-label": `Fail ${layer}` }),
    );
  const rows = Object.entries(running).map(row);
  return rows.length > 0 ? h("ul.running", rows) : note("Nothing.");
}

/**
 * What its rules have just looked for in itself and not found comes first.
 * @param {Subject} subject
 * @param {Fields} examples
 * @returns {Fields}
 */
function ownSuggestions({ path, glance }, examples) {
  /** @type {Trace[]} */
  const rejected = live(`${path}/options`).data?.rejected ?? [];
  const lacking = rejected
    .flatMap(({ saw = [] }) => saw.filter(({ value }) => value === undefined).map(({ name }) => takeApart(name)))
    .filter(({ head, args }) => args.length === 1 && unquoted(args[0]) === glance.id && head in examples);
  return { ...Object.fromEntries(lacking.map(({ head }) => [head, examples[head]])), ...examples };
}

/** @param {Subject} subject @param {Game} game @param {Told} told @param {Fields} examples */
function ownFields(subject, game, { self, others }, examples) {
  const { id } = subject.glance;
  const sent = game.script.turns.flatMap(({ move }) =>
    (move.told ?? []).flatMap((one) => (one.id === id ? Object.keys(one.perception?.self ?? {}) : [])),
  );
  const isSent = (/** @type {string} */ name) => sent.some((key) => key.replace(/ /g, "") === name.replace(/ /g, ""));
  const more = others.filter(({ name }) => isSent(name)).map(({ name, value }) => [name, unquoted(value)]);
  const set = (/** @type {Fields} */ change) => game.play({ told: [{ id, perception: { self: change } }] });
  const fields = { ...self, ...Object.fromEntries(more) };
  return fieldEditor(nameOf(subject.glance), fields, ownSuggestions(subject, examples), set);
}

/** @param {Subject} subject @param {Game} game @param {Thing} thing @param {Fields} suggested */
function thingItem({ glance }, game, thing, suggested) {
  const { id, fields, groups } = thing;
  const change = (/** @type {{fields?: Fields, groups?: string[]}} */ what) => changeThing(game, glance.id, id, what);
  const flip = () => {
    if (!opened.delete(id)) opened.add(id);
    redraw();
  };
  const regroup = (/** @type {{target: HTMLInputElement}} */ event) =>
    change({ groups: event.target.value.split(/[\s,]+/).filter(Boolean) });
  const destroy = () => game.play({ told: [{ id: glance.id, perception: { gone: [id] } }] });
  return h(
    "li.thing",
    { key: id },
    h(
      "div.line",
      h(
        "button.link.grow",
        { type: "button", "aria-expanded": opened.has(id), onclick: flip },
        icon("fold"),
        h("b", id),
        h("span.dim.clip", traitsOf(thing)),
      ),
      iconButton("no", `Remove ${id}`, destroy, { classes: "quiet" }),
    ),
    opened.has(id) && [
      h(
        "ul.fields",
        h(
          "li",
          { title: "With none, it goes out of sight, and is remembered" },
          h("span.dim", "in groups"),
          h("input.code", { value: groups.join(", "), "aria-label": `Groups of ${id}`, onchange: regroup }),
        ),
      ),
      fieldEditor(id, fields, suggested, (changed) => change({ fields: changed })),
    ],
  );
}

/** @param {Subject} subject @param {Game} game @param {Told} told @param {Examples} examples */
function surroundings(subject, game, told, { things: examples, scene }) {
  const things = sortsOf(examples);
  const suggested = fieldsAmong(things);
  const offer = (/** @type {Examples["things"][0]} */ thing) =>
    button(`${thing.id}: ${traitsOf(thing)}`, () => addThing(subject, game, thing), { title: traitsOf(thing) });
  const add = (/** @type {string} */ id) => {
    opened.add(id);
    addThing(subject, game, { id, fields: fieldsMeantBy(id, things) });
  };
  return [
    h(
      "ul",
      thingsIn(told).map((thing) => thingItem(subject, game, thing, suggested)),
    ),
    h(
      "div.offers",
      scene?.things.some(({ id }) => !thingsIn(told).some((thing) => thing.id === id)) &&
        button(`all ${scene.things.length} of the scene ${scene.name}`, () => addScenery(subject, game, scene.things)),
      things.slice(0, mostSuggested).map(offer),
    ),
    adder("Add a thing or a person", "a kind or an id", add, {
      pattern: "\\s*[\\w\\-]{1,56}\\s*",
      title: "An id: letters, digits, _ and -",
      list: "example-things",
    }),
    h(
      "datalist",
      { id: "example-things" },
      things.map((thing) => h("option", { value: thing.id }, traitsOf(thing))),
    ),
  ];
}

/** @param {Subject} subject @param {Game} game @param {string[]} characters */
function cast(subject, game, characters) {
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
    addMind(subject, game, target.value);
    target.value = "";
  };
  return h(
    "div.cast",
    { role: "group", "aria-label": "Minds" },
    subject.overview.minds.map((mind) =>
      h(
        "span",
        { key: mind.id },
        toggle(nameOf(mind), mind.id === subject.glance.id, () => go({ mind: mind.id })),
      ),
    ),
    h(
      "select",
      { "aria-label": "Add a mind", disabled: Boolean(subject.moment), onchange },
      h("option", { value: "" }, "Add a mind…"),
      characters.map((name) => h("option", { value: name }, name)),
    ),
  );
}

/** @param {Game} game */
function footer(game) {
  const { pack, turns } = game.script;
  return h(
    "div.foot",
    h(
      "div",
      { role: "status" },
      game.troubles.map((trouble) => h("p.complaint", trouble)),
    ),
    h(
      "div.line",
      button("Undo", () => playAgain(game, 1), {
        disabled: !pack || turns.filter(({ move }) => !move.isEdit).length < 2,
      }),
      button("Replay", () => playAgain(game), {
        disabled: !pack,
        title: "Play the same moves from the start, under the pack as it is now",
      }),
      button("Make a test", () => go({ view: "test" }), { classes: "primary end" }),
    ),
  );
}

/** @param {Subject} subject */
export function workbench(subject) {
  const { root, path, overview, glance, moment } = subject;
  const game = gameOf(root);
  game.notePack(revisionOf(overview.pack));
  /** @type {Examples} */
  const examples = live(examplesPath(root, glance.character), 3000).data ?? noExamples;
  const told = live(`${path}/perception`);
  const setFacts = (/** @type {Fields} */ world) => game.play({ world });
  return h(
    "aside.workbench",
    { "aria-label": "Sandbox" },
    cast(subject, game, examples.characters),
    h(
      "fieldset",
      { key: glance.id, disabled: Boolean(moment) },
      h("h3", "It is doing"),
      once(live(path), (mind) => actions(subject, game, mind)),
      h("h3", "Let time pass"),
      h(
        "div.line",
        Object.entries(waits).map(([label, wait]) =>
          h("button", { type: "button", onclick: () => game.play({ wait }) }, label),
        ),
      ),
      h("h3", "Itself"),
      once(told, (data) => ownFields(subject, game, data, examples.self)),
      h("h3", "Round it"),
      once(told, (data) => surroundings(subject, game, data, examples)),
      h("h3", "The world"),
      fieldEditor("the world", overview.world, examples.world, setFacts),
    ),
    footer(game),
  );
}
