// The game that the page plays for a sandbox. It keeps each move with what came of it, so that the moves can be played
// again, or written down as a test.

import { ask } from "./api.js";
import { reportCommands } from "./commands.js";
import { afterSending, refresh } from "./live.js";

/** A pack's tests run on the seeds from 1 up, so the first of them meets the same chances. */
const seed = 1;

/** @param {string} path @param {object} [body] */
async function call(path, body) {
  return JSON.parse(await ask(path, body));
}

/** @param {string} root @param {string} character */
export function examplesPath(root, character) {
  return `${root}/examples?character=${encodeURIComponent(character)}`;
}

export class Game {
  /** @type {Script} */
  script;
  /**
   * What went wrong with the last move.
   * @type {string[]}
   */
  troubles = [];
  #queue = Promise.resolve();
  #revision = 0;

  /** @param {string} root The sandbox's route. @param {Script} script */
  constructor(root, script) {
    this.root = root;
    this.script = script;
  }

  /** @param {string} mind @returns {Promise<Told>} */
  perceptionOf(mind) {
    return call(`${this.root}/minds/${mind}/perception`);
  }

  /** @param {string} character @returns {Promise<Examples["scene"]>} */
  async sceneOf(character) {
    return (await call(examplesPath(this.root, character))).scene;
  }

  /**
   * One at a time, so that each move is worked out from what the one before has left.
   * @param {() => Promise<void>} work
   */
  #inTurn(work) {
    return (this.#queue = this.#queue.then(async () => {
      this.troubles = [];
      await work().catch((/** @type {Error} */ error) => this.troubles.push(error.message));
      keep(this);
      refresh();
    }));
  }

  /** @param {Move | (() => Promise<Move>)} move */
  play(move) {
    return this.#inTurn(async () => this.#make(typeof move === "function" ? await move() : move));
  }

  /**
   * A game would ask again within a moment, so after an edit of the pack every mind decides.
   * @param {number} revision 0 if it is not known.
   */
  notePack(revision) {
    if (this.#revision > 0 && revision > this.#revision) this.play({ isEdit: true });
    this.#revision = revision || this.#revision;
  }

  /**
   * A move that another view has made already.
   * @param {Move} move
   * @param {any} reply
   */
  follow(move, reply) {
    return this.#inTurn(() => this.#make(move, reply));
  }

  /**
   * Makes the world, and plays those moves in it. Throws a Refusal.
   * @param {(Move | ((game: Game) => Promise<Move>))[]} moves
   */
  async begin(moves) {
    const { pack, copy } = this.script;
    await (copy ? call(`${this.root}/import`, copy.saved) : call(this.root, { pack, seed }));
    await call(`${this.root}/past`); // From here on it is kept.
    for (const [index, move] of moves.entries()) {
      try {
        await this.#make(typeof move === "function" ? await move(this) : move);
      } catch (error) {
        if (index === 0) throw error;
        this.troubles.push(`A move was left out: ${/** @type {Error} */ (error).message}`);
      }
    }
    keep(this);
  }

  /** @param {Move} move @param {any} [reply] */
  async #make(move, reply) {
    const { request, commands } = move;
    if (request) reply ??= await call(`${this.root}/${request.route}`, request.body);
    else if (commands && !reply) await reportCommands(this.root, this.script.turns.at(-1)?.hearing, commands);
    const hearing = request?.route.endsWith("/hear") ? reply : undefined;
    this.script.turns.push({ move, hearing, decisions: await this.#step(move) });
  }

  /**
   * After each move every mind decides, as it would in a game's next step. An answer is its Dialogue layer's decision.
   * @param {Move} move
   * @returns {Promise<Decided[]>}
   */
  async #step({ told = [], world, wait = 0, request, commands }) {
    const { root } = this;
    const { time } = await call(root);
    const newcomers = told.filter((one) => one.character);
    for (const { id, character } of newcomers) await call(`${root}/minds/${id}`, { character });
    /** @type {{id: string}[]} */
    const all = (await call(`${root}/minds`)).minds;
    /** @type {Mind[]} */
    const minds = await Promise.all(all.map(({ id }) => call(`${root}/minds/${id}`)));
    const isAnswered = commands || request?.route.endsWith("/hear");
    const reports = minds.map(({ id, layers, running }) => {
      const { perception, result } = told.find((one) => one.id === id) ?? {};
      const results = result && running[result.layer] ? [{ id: running[result.layer].id, status: result.status }] : [];
      return { id, perception, results, decide: layers.filter((layer) => !isAnswered || layer !== "Dialogue") };
    });
    const reply = await call(`${root}/step`, { time: time + wait, world, minds: reports });
    const errors = /** @type {Error[]} */ (reply.errors ?? []).map(({ message }) => message);
    this.troubles.push(...(errors.length > 0 ? errors : (reply.warnings ?? [])));
    return reports.flatMap(({ id, decide }, index) =>
      decide.map((layer) => ({ mind: id, layer, decision: reply.minds[index].decisions[layer] })),
    );
  }
}

/** @type {Map<string, Game>} */
const games = new Map();

/**
 * So that it outlasts a reload of the page. A copy of a large mind may not fit, and then it does not.
 * @param {Game} game
 */
function keep(game) {
  games.set(game.root, game);
  try {
    sessionStorage.setItem(game.root, JSON.stringify(game.script));
  } catch {
    sessionStorage.removeItem(game.root);
  }
}

/** @param {Game} game */
export async function discard({ root }) {
  games.delete(root);
  sessionStorage.removeItem(root);
  await ask(root, undefined, "DELETE").catch(() => {});
}

/**
 * One that was begun in another tab has no script here, and so no `pack`.
 * @param {string} root
 */
export function gameOf(root) {
  const game = games.get(root) ?? new Game(root, JSON.parse(sessionStorage.getItem(root) ?? '{"turns": []}'));
  games.set(root, game);
  return game;
}

afterSending(async (path, /** @type {any} */ body, reply) => {
  const [, root, route] = /^(v1\/worlds\/[^/]+\/sandboxes\/[^/]+)\/(?!moments\/)(.+)$/.exec(path) ?? [];
  if (route === "step") await gameOf(root).follow({ commands: body.minds[0].results[0].status }, reply);
  const isMove = /(hear|events)$/.test(route ?? "") || (route?.endsWith("/query") && /\bTell\s*\(/i.test(body.when));
  if (isMove) await gameOf(root).follow({ request: { route, body } }, reply);
});
