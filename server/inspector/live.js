// Keeps replies fresh. A view calls `live(path)` for what it shows, and whatever the last drawing asked for is polled.

import { Refusal, ask, connection } from "./api.js";

/**
 * @template T
 * @typedef {{data?: T, error?: Refusal}} Reading
 */

/** @typedef {Reading<any> & {period: number, due: number, isBusy: boolean, isWanted: boolean, text?: string}} Feed */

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

/** While it is held, the page asks only for what it has not shown yet. */
export const page = { isHeld: false };

/** @param {string} path @param {number} [period] In milliseconds. @returns {Reading<any>} */
export function live(path, period = 500) {
  const feed = feeds.get(path) ?? { period, due: 0, isBusy: false, isWanted: true };
  feeds.set(path, Object.assign(feed, { isWanted: true, period }));
  return feed;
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
  for (const feed of feeds.values()) feed.due = 0;
  redraw();
}

/**
 * A POST, after which all is asked for again.
 * @param {string} path
 * @param {object} body
 * @returns {Promise<Reading<any>>}
 */
export async function send(path, body) {
  try {
    return { data: JSON.parse(await ask(path, body)) };
  } catch (error) {
    return { error: /** @type {Refusal} */ (error) };
  } finally {
    refresh();
  }
}

/** @param {string} path @param {Feed} feed */
async function renew(path, feed) {
  const began = performance.now();
  const wasLost = connection.isLost;
  const before = [feed.text, feed.error?.message];
  Object.assign(feed, { isBusy: true, due: Infinity });
  try {
    const text = await ask(path);
    if (text !== feed.text) feed.data = JSON.parse(text);
    Object.assign(feed, { text, error: undefined });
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
  if (wasLost && !connection.isLost) refresh();
  else if (before[0] !== feed.text || before[1] !== feed.error?.message) redraw();
}

function poll() {
  if (connection.needsToken) return;
  const now = page.isHeld ? 0 : performance.now();
  for (const [path, feed] of feeds) if (!feed.isBusy && feed.due <= now) renew(path, feed);
}

/** A held page goes on asking for the overview, unseen, or the server would drop its history. */
function keepWatching() {
  const overview = [...feeds.keys()].find((path) => path.endsWith("/overview"));
  if (page.isHeld && overview) ask(overview).catch(redraw);
}

/** @param {() => void} drawPage */
export function start(drawPage) {
  draw = drawPage;
  setInterval(poll, 50);
  setInterval(keepWatching, hiddenMs);
  document.addEventListener("visibilitychange", () => document.hidden || page.isHeld || refresh());
  redraw();
}
