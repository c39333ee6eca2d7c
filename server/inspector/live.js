// Keeps replies fresh. A view calls `live(path)` for what it shows, and whatever the last drawing asked for is polled.

import { Refusal, ask, connection } from "./api.js";

/**
 * @template T
 * @typedef {{data?: T, error?: Refusal, askedAt?: number}} Reading
 */

/**
 * @typedef {Reading<any> & {period: number, due: number, isBusy: boolean, isWanted: boolean, text?: string,
 *   evenIfFrozen?: boolean}} Feed
 */
/** @typedef {(path: string, body: object, reply: any) => Promise<void>} Listener */

/** Between two requests for one thing, the page waits so many times as long as the last took. */
const restPerWork = 4;
const longestRestMs = 5000;
const retryMs = 1500;
/** Often enough for the server to go on keeping a history. */
const hiddenMs = 20_000;

/** @type {Map<string, Feed>} */
const feeds = new Map();
let draw = () => {};
let isDrawPending = false;

/** @type {Listener[]} */
const listeners = [];

/** A world whose past is not kept can be held only by asking no more, since any answer would be of a later time. */
let frozen = false;
const tooLate = new Refusal(409, "This was not on show when the page was held. Go back to the present to see it.");

export function isFrozen() {
  return frozen;
}

/** @param {boolean} isWanted */
export function freeze(isWanted) {
  if (frozen === isWanted) return;
  frozen = isWanted;
  refresh();
}

/**
 * What is said of a moment in the past never changes.
 * @param {string} path
 * @param {Feed} feed
 */
function isFinal(path, { data, error }) {
  return /^v1\/worlds\/[^/]+(\/sandboxes\/[^/]+)?\/moments\//.test(path) && Boolean(error ? error.status : data);
}

/**
 * @param {string} path
 * @param {number} [period] In milliseconds.
 * @param {{evenIfFrozen?: boolean}} [options]
 * @returns {Reading<any>}
 */
export function live(path, period = 500, options = {}) {
  const feed = feeds.get(path) ?? { period, due: 0, isBusy: false, isWanted: true };
  feeds.set(path, Object.assign(feed, { isWanted: true, period }, options));
  return frozen && !feed.evenIfFrozen && !feed.data && !feed.error ? { error: tooLate } : feed;
}

/** The routes on show whose replies were too large to come whole. */
export function cutRoutes() {
  return [...feeds].flatMap(([path, { data }]) => (data?.cut ? [path.replace(/[?#].*/, "").replace(/.*\//, "")] : []));
}

/**
 * Asks for all that is on show under one route under another too. Returns what hands those replies to the views.
 * @param {string} from
 * @param {string} to
 */
export async function preload(from, to) {
  const routes = [...feeds.keys()].flatMap((path) => (path.startsWith(`${from}/`) ? [path.slice(from.length)] : []));
  const others = routes.filter((route) => !/\/(overview|past|examples|history|memories)(\?|$)/.test(route));
  /** @type {Map<string, Feed>} */
  const loaded = new Map();
  const load = (/** @type {string} */ route) => {
    const feed = { period: 0, due: 0, isBusy: false, isWanted: true };
    loaded.set(to + route, feed);
    return renew(to + route, feed);
  };
  // The first question has the server replay, and the others would only hold its threads meanwhile.
  await load("/overview");
  await Promise.all(others.map(load));
  return () => loaded.forEach((feed, path) => feeds.set(path, feed));
}

/** @param {Listener} listener Hears of each POST that succeeds, before whoever sent it does. */
export function afterSending(listener) {
  listeners.push(listener);
}

export function redraw() {
  if (isDrawPending) return;
  isDrawPending = true;
  const drawNow = () => {
    isDrawPending = false;
    for (const feed of feeds.values()) feed.isWanted = false;
    draw();
    for (const [path, feed] of feeds) if (!feed.isWanted) feeds.delete(path);
    poll();
  };
  if (document.hidden) setTimeout(drawNow);
  else requestAnimationFrame(drawNow);
}

export function refresh() {
  for (const [path, feed] of feeds) if (!isFinal(path, feed)) feed.due = 0;
  redraw();
}

/**
 * A POST, after which all is asked for again.
 * @param {string} path
 * @param {object} body
 * @returns {Promise<Reading<any>>}
 */
export async function send(path, body) {
  if (frozen && !path.endsWith("/breaks")) return { error: tooLate };
  try {
    const data = JSON.parse(await ask(path, body));
    for (const listener of listeners) await listener(path, body, data);
    return { data };
  } catch (error) {
    return { error: /** @type {Refusal} */ (error) };
  } finally {
    refresh();
  }
}

/** @param {string} path @param {Feed} feed */
async function renew(path, feed) {
  const began = performance.now();
  const [wasLost, wasAwaited] = [connection.isLost, feed.due === 0];
  const before = [feed.text, feed.error?.message];
  Object.assign(feed, { isBusy: true, due: Infinity });
  try {
    const text = await ask(path);
    if (frozen && !feed.evenIfFrozen) return void Object.assign(feed, { isBusy: false, due: 0 });
    if (text !== feed.text) feed.data = JSON.parse(text);
    Object.assign(feed, { text, error: undefined, askedAt: began });
  } catch (error) {
    feed.error = error instanceof Refusal ? error : new Refusal(0, "the answer is not JSON");
    // While the server is away, the last that it said stays on show.
    if (feed.error.status !== 0) Object.assign(feed, { text: undefined, data: undefined });
  }
  const end = performance.now();
  // A world's own token may not ask about the server, and each try would be a line in its log.
  const patience = feed.error?.status === 403 ? Infinity : feed.error ? retryMs : 0;
  const rest = Math.max(patience, feed.period, Math.min((end - began) * restPerWork, longestRestMs));
  feed.isBusy = false;
  // A refresh that came meanwhile stands.
  if (feed.due !== 0) feed.due = end + (document.hidden ? hiddenMs : rest);
  if (isFinal(path, feed)) feed.due = Infinity;
  if (wasLost && !connection.isLost) refresh();
  else if (wasAwaited || before[0] !== feed.text || before[1] !== feed.error?.message) redraw();
}

function poll() {
  if (connection.needsToken) return;
  const now = performance.now();
  for (const [path, feed] of feeds) {
    if (!feed.isBusy && feed.due <= now && (!frozen || feed.evenIfFrozen)) renew(path, feed);
  }
}

/** @param {() => void} drawPage */
export function start(drawPage) {
  draw = drawPage;
  setInterval(poll, 50);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  redraw();
}
