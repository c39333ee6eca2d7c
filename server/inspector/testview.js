// The test that a sandbox has come to. The server runs it before it is shown, so the page can say whether it passes.

import { ask } from "./api.js";
import { h } from "./dom.js";
import { gameOf } from "./game.js";
import { redraw } from "./live.js";
import { revisionOf } from "./packs.js";
import { playAgain } from "./sandbox.js";
import { stepsOf, testLines } from "./testtext.js";
import { complaint, field, linkButton, note } from "./widgets.js";
import { counted, takeApart } from "./words.js";

/** @import {Game} from "./game.js" */
/** @import {TestStep} from "./testtext.js" */
/** @typedef {{isBrief?: boolean, isLucky?: boolean, mayOmit?: boolean}} Way */
/** @typedef {{steps: TestStep[], isLucky: boolean, seeds: number, omitted: string[], failure?: TestFailure}} Draft */

const heading = "tests:";
const mostDetails = 5;
/** On a test's usual five, a toss of a coin falls the same way once in sixteen times. */
const mostSeeds = 50;
const usualSeeds = 5;
/** Lines, times minds, times seeds. A long test is tried on fewer. */
const mostWork = 10_000;

/**
 * `of` is the sandbox, its moves and the pack that it was made from.
 * @type {{of?: string, draft?: Draft, error?: Error, name?: string, isCopied?: boolean}}
 */
let made = {};

/**
 * As it is on show, with no heading.
 * @param {TestFailure} failure
 */
function lineOf({ place }) {
  return Number(place.split(":")[1]) - 1;
}

/**
 * The script without the words of each line that has several wordings, so that only its meaning is expected.
 * @param {Game} game
 * @returns {Promise<Script>}
 */
async function withoutWordings({ root, script }) {
  /** @type {{lines: {name: string, line?: string}[]}} */
  const { lines } = JSON.parse(await ask(`${root}/lines`));
  const varied = [...Map.groupBy(lines, ({ name }) => name).values()].filter((wordings) => wordings.length > 1);
  const ids = new Set(varied.flat().flatMap(({ line }) => line ?? []));
  const turns = JSON.parse(JSON.stringify(script.turns), (key, value) =>
    key === "decision" && ids.has(value?.line) ? { ...value, utterance: undefined } : value,
  );
  return { ...script, turns };
}

/**
 * Several lines may fit as well as one another, so where its words fail, a line is held to its meaning alone.
 * @param {string} root
 * @param {Script} script
 * @param {Way} way
 * @returns {Promise<Draft | undefined>} Nothing if it would expect nothing.
 */
async function attempt(root, script, { isBrief = false, isLucky = false, mayOmit = false }) {
  /** @type {Draft} */
  const draft = { steps: stepsOf(script, isBrief), isLucky, seeds: 1, omitted: [] };
  for (;;) {
    draft.steps.length = draft.steps.findLastIndex((step) => step.expect.length > 0) + 1;
    if (draft.steps.length === 0) return undefined;
    const lines = testLines("test", script, draft.steps, isLucky);
    const work = lines.length * new Set(draft.steps.map(({ mind }) => mind)).size;
    if (!isLucky) draft.seeds = Math.max(Math.min(Math.floor(mostWork / work), mostSeeds), usualSeeds);
    const texts = [heading, ...lines.map(({ text }) => text), ...(isLucky ? [] : [`    seeds: ${draft.seeds}`])];
    /** @type {{failure?: TestFailure}} */
    const { failure } = JSON.parse(await ask(`${root}/test`, { lines: texts }));
    const wish = failure && lines[lineOf(failure) - 1]?.wish;
    if (wish?.words) {
      delete wish.words;
    } else if (wish && mayOmit) {
      for (const step of draft.steps) step.expect = step.expect.filter((each) => each !== wish);
      draft.omitted.push(failure.message.replace(/ from [^"]*$/, ""));
    } else {
      return { ...draft, failure };
    }
  }
}

/**
 * The shortest that passes on every seed, or else on the sandbox's own. That of a copy may have to expect less.
 * @param {Game} game
 */
async function bestDraft(game) {
  const ways = game.script.copy
    ? [{}, { isBrief: true, mayOmit: true }]
    : [{}, { isBrief: true, isLucky: true }, { isLucky: true }];
  const script = await withoutWordings(game);
  const first = await attempt(game.root, script, { isBrief: true });
  if (!first) throw new Error("Nothing has happened yet that a test could expect.");
  for (const way of first.failure ? ways : []) {
    const draft = await attempt(game.root, script, way);
    if (draft && !draft.failure) return draft;
  }
  return first;
}

/** @param {TestStep[]} steps */
function nameFor(steps) {
  const deeds = steps.flatMap(({ expect }) => expect.map((wish) => wish.say ?? wish.do));
  const heads = deeds.filter((what) => what && what !== "nothing").map((what) => takeApart(what).head);
  return `${steps[0].mind}, ${[...new Set(heads)].slice(-4).join(" then ") || "idle"}`;
}

/** @param {Game} game @param {Draft} draft */
function verdict(game, { failure, isLucky, seeds: count, omitted }) {
  const seeds = isLucky ? "on this sandbox's seed. On others, chance takes it elsewhere" : `on ${count} seeds`;
  const details = failure?.reasons ?? omitted;
  return [
    failure
      ? h("p.verdict.bad", `It fails at line ${lineOf(failure)}: ${failure.message}`)
      : h("p.verdict.good", `It passes ${seeds}.`),
    omitted.length > 0 && h("p.doubt", `But it leaves out ${counted(omitted.length, "expectation")}:`),
    h(
      "ul.dim",
      details.slice(0, mostDetails).map((detail) => h("li", detail)),
    ),
    details.length > mostDetails && note(`And ${details.length - mostDetails} more.`),
    game.script.copy
      ? (failure || omitted.length > 0) &&
        note(
          "A test starts from a fresh mind. It is given the copy's beliefs, but not its memories, plans or feelings.",
        )
      : failure &&
        note(
          "If the pack has been edited since, ",
          linkButton("play the moves again", () => playAgain(game)),
          ".",
        ),
  ];
}

/** @param {string} name @param {string} text */
function save(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/yaml" }));
  const download = `${name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-")}.yaml`;
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * A page that is served over plain HTTP from another machine has no clipboard, and there the text is only selected.
 * @param {string} text
 */
async function copy(text) {
  getSelection()?.selectAllChildren(/** @type {Element} */ (document.querySelector(".test pre")));
  await navigator.clipboard?.writeText(text).then(
    () => (made.isCopied = true),
    () => {},
  );
  redraw();
}

/** @param {Game} game @param {Draft} draft */
function draftView(game, draft) {
  const name = made.name?.trim() || nameFor(draft.steps);
  const text = testLines(name, game.script, draft.steps, draft.isLucky)
    .map((line) => `${line.text}\n`)
    .join("");
  const oninput = (/** @type {{target: HTMLInputElement}} */ event) => {
    Object.assign(made, { name: event.target.value, isCopied: false });
    redraw();
  };
  return [
    h(
      "div.line.naming",
      field("Its name", { value: made.name ?? "", placeholder: name, oninput }),
      h("button.primary", { type: "button", onclick: () => save(name, `${heading}\n${text}`) }, "Download"),
      h("button", { type: "button", onclick: () => copy(text) }, made.isCopied ? "Copied" : "Copy"),
    ),
    h("div", { role: "status" }, verdict(game, draft)),
    note(
      `Download it into the folder ${game.script.pack}, or copy it to the end of the `,
      h("code", heading),
      " that you have. Then, from beside that folder, run ",
      h("code", `wits test ${game.script.pack}`),
      ".",
    ),
    h("pre", { tabindex: 0, "aria-label": "The test" }, text),
  ];
}

/** @param {Subject} subject */
export function testView({ root, overview }) {
  const game = gameOf(root);
  if (!game.script.pack) return note("This sandbox was begun in another tab, and only that one knows its moves.");
  const of = `${root} ${game.script.turns.length} ${revisionOf(overview.pack)}`;
  if (made.of !== of) {
    const own = (made = { of, name: made.of?.startsWith(root) ? made.name : undefined });
    bestDraft(game)
      .then(
        (draft) => Object.assign(own, { draft }),
        (error) => Object.assign(own, { error }),
      )
      .then(redraw);
  }
  if (made.draft) return draftView(game, made.draft);
  return made.error ? complaint(made.error) : h("p.note.waiting", "Running it…");
}
