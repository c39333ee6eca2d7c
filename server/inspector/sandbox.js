// The ways into a sandbox: a new mind of any character, a copy of one that lives, or an earlier one played again.

import { ask } from "./api.js";
import { h } from "./dom.js";
import { Game, discard, gameOf } from "./game.js";
import { live, redraw } from "./live.js";
import { servedPacks } from "./packs.js";
import { amend, chosenId, go } from "./place.js";
import { complaint, form, note, once } from "./widgets.js";
import { nameOf } from "./words.js";

/** @import {Reading} from "./live.js" */

/** @type {{pack?: string, error?: Error, isBusy?: boolean}} */
const start = {};

/**
 * A sandbox lies under the name of a world, whose token opens it. There need be no such world.
 * @param {string} name
 */
export function sandboxRoot(name) {
  return `v1/worlds/${chosenId("world") ?? "sandbox"}/sandboxes/${name}`;
}

/** @param {string} wish @param {string[]} taken */
export function freeId(wish, taken) {
  const stem = wish.replace(/[^\w-]+/g, "-").slice(0, 56) || "mind";
  const isFree = (/** @type {string} */ id) => !taken.some((other) => other.toLowerCase() === id.toLowerCase());
  let id = stem;
  for (let number = 2; !isFree(id); number++) id = `${stem}-${number}`;
  return id;
}

/**
 * @param {() => Promise<Omit<Script, "turns">>} prepare
 * @param {Parameters<Game["begin"]>[0]} moves
 * @param {(place: Record<string, string | undefined>) => void} arrive
 */
async function open(prepare, moves, arrive) {
  if (start.isBusy) return;
  Object.assign(start, { isBusy: true, error: undefined });
  redraw();
  try {
    const name = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
    await new Game(sandboxRoot(name), { ...(await prepare()), turns: [] }).begin(moves);
    arrive({ world: chosenId("world") ?? "sandbox", sandbox: name, moment: undefined });
  } catch (error) {
    start.error = /** @type {Error} */ (error);
  }
  start.isBusy = false;
  redraw();
}

/** @param {string} pack @param {string} character */
function openWithNewMind(pack, character) {
  const id = freeId(character, []);
  // As in the pack's scene, since its rules may need an hour of the day or a body to do anything at all.
  const birth = async (/** @type {Game} */ game) => {
    const scene = await game.sceneOf(character);
    return {
      world: scene?.world,
      told: [{ id, character, perception: { self: { PosX: 0, PosZ: 0, ...scene?.self } } }],
    };
  };
  return open(
    async () => ({ pack }),
    [birth],
    (place) => go({ ...place, mind: id, view: "talk", layer: undefined, find: undefined }),
  );
}

/** @param {Subject} subject */
function openWithCopy({ path, overview, glance }) {
  const prepare = async () => {
    const replies = await Promise.all(["/copy", "/perception", ""].map((route) => ask(path + route)));
    const [saved, told, mind] = replies.map((text) => JSON.parse(text));
    if (told.cut) throw new Error("This mind has been told more than the 32 MB that a sandbox can start from.");
    return { pack: overview.pack, copy: { saved, told, mind, world: overview.world } };
  };
  return open(prepare, [{}], (place) => go({ ...place, mind: glance.id }));
}

/**
 * In a new sandbox, under the pack as it is now.
 * @param {Game} game
 * @param {number} [without] So many of the last moves.
 */
export function playAgain(game, without = 0) {
  const { turns, ...origin } = game.script;
  const moves = turns.map(({ move }) => move).filter((move) => !move.isEdit);
  // The results of an answer's commands go with that answer.
  const undone = without > 0 && moves.at(-1)?.commands ? without + 1 : without;
  return open(
    async () => origin,
    moves.slice(0, moves.length - undone),
    (place) => {
      amend(place);
      discard(game);
    },
  );
}

/** @param {Subject} subject */
export function copyButton(subject) {
  const title = `Copy ${nameOf(subject.glance)}, as shown here, to a scratch world. Nothing done there is saved.`;
  const onclick = () => openWithCopy(subject);
  return h("button", { type: "button", title, disabled: start.isBusy, onclick }, "Try a copy");
}

export function sandboxBanner() {
  const dismiss = () => {
    start.error = undefined;
    redraw();
  };
  return (
    start.error &&
    h(
      "p.banner.bad",
      { role: "alert" },
      h("strong", "The sandbox could not be made: "),
      `${start.error.message} `,
      h("button.link", { type: "button", onclick: dismiss }, "Dismiss"),
    )
  );
}

/**
 * A world's own token may not list the packs, so there it is that world's.
 * @returns {Reading<{name: string, characters: string[]}[]>}
 */
function packsToTry() {
  const { data, error } = servedPacks();
  if (error?.status !== 403) return { data: data?.packs.filter((pack) => pack.characters.length > 0), error };
  const [world, examples] = ["", "/examples"].map((route) => live(`v1/worlds/${chosenId("world")}${route}`, 5000));
  const isKnown = world.data && examples.data;
  return { data: isKnown && [{ name: world.data.pack, characters: examples.data.characters }], error: world.error };
}

export function newMindForm() {
  return once(packsToTry(), (packs) => {
    const pack = packs.find(({ name }) => name === start.pack) ?? packs[0];
    if (!pack) return complaint(new Error("No pack on this server has a character."));
    const onchange = (/** @type {{target: HTMLSelectElement}} */ event) => {
      start.pack = event.target.value;
      redraw();
    };
    const options = (/** @type {string[]} */ names) =>
      names.map((name) => h("option", { key: name, value: name, selected: name === pack.name }, name));
    return form(
      "line",
      ({ character }) => openWithNewMind(pack.name, character),
      h("label.field", h("span", "Pack"), h("select", { onchange }, options(packs.map(({ name }) => name)))),
      h(
        "label.field",
        h("span", "Character"),
        h(
          "select",
          { key: pack.name, name: "character" },
          pack.characters.map((name) => h("option", { value: name }, name)),
        ),
      ),
      h("button.primary", { disabled: start.isBusy }, "Try it"),
    );
  });
}

/** @param {string} [lost] The route of one that the server no longer has. */
export function sandboxScreen(lost) {
  const game = lost && gameOf(lost);
  return h(
    "main.sheet",
    h("h2", lost ? "This sandbox is gone" : "A sandbox"),
    h(
      "p",
      lost
        ? "One lasts until the server stops, or for an hour after its last use."
        : "Talk to a character, put things round it and see what it does. No game is needed, and no save is touched.",
    ),
    game &&
      game.script.pack &&
      h("p", h("button.primary", { type: "button", onclick: () => playAgain(game) }, "Play its moves again")),
    newMindForm(),
    note("To start from a mind that lives in a game, choose it there, and click “Try a copy”."),
  );
}
