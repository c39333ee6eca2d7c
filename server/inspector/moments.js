// Which moment the page shows. The server answers any question about one under `WORLD/moments/MOMENT`, so a view needs
// only another path.

import { freeze, isFrozen, live, preload, redraw } from "./live.js";
import { amend, chosen, go, linkTo } from "./place.js";

/** @import {Reading} from "./live.js" */

/**
 * It follows the address once all that is on show has come for the new moment, so that two moments are never mixed.
 * @type {{root: string, moment?: string}}
 */
let shown = { root: "" };
let isOnItsWay = false;

/** The moment that the address names. */
export function wantedMoment() {
  const moment = chosen("moment");
  return moment !== undefined && /^\d{1,18}(\.\d{1,9})?$/.test(moment) ? moment : undefined;
}

/** @param {string} root A world's route. @param {string} [moment] */
export function pathAt(root, moment) {
  return moment ? `${root}/moments/${moment}` : root;
}

/** @param {string} root */
async function travel(root) {
  const moment = wantedMoment();
  const install = await preload(pathAt(root, shown.moment), pathAt(root, moment));
  if (shown.root === root) {
    install();
    shown = { root, moment };
  }
  isOnItsWay = false;
  redraw();
}

/** @param {string} root */
export function shownMoment(root) {
  if (shown.root !== root) {
    shown = { root, moment: wantedMoment() };
    freeze(false);
  } else if (shown.moment !== wantedMoment() && !isOnItsWay) {
    isOnItsWay = true;
    // After this drawing, which may ask for more.
    queueMicrotask(() => travel(root));
  }
  return shown.moment;
}

/**
 * Asking for this is what makes the server keep the past.
 * @param {string} root
 * @returns {Reading<Past>}
 */
export function pastOf(root) {
  return live(`${root}/past`, 400, { evenIfFrozen: true });
}

/**
 * `57.3` lies within the request 57, and `57` at its end.
 * @param {string} moment
 */
export function requestOf(moment) {
  return parseInt(moment);
}

/** @param {string} one @param {string} other */
export function isLater(one, other) {
  const turnOf = (/** @type {string} */ moment) => Number(moment.split(".")[1] ?? Infinity);
  return requestOf(one) === requestOf(other) ? turnOf(one) > turnOf(other) : requestOf(one) > requestOf(other);
}

/** @param {string | undefined} moment @param {Past} [past] */
export function isKept(moment, past) {
  if (!moment || !past?.kept) return false;
  return !isLater(`${past.kept.first}`, moment) || past.marks.some((mark) => mark.moment === moment);
}

/**
 * To a moment, and if that is a decision, to its reasons.
 * @param {{moment?: string, mind?: string, decided?: Doing}} event
 */
export function linkToMoment({ moment, mind, decided }) {
  const reasons = decided && moment?.includes(".") ? { view: "why", layer: decided.layer, find: undefined } : {};
  return linkTo({ moment, ...(mind ? { mind } : {}), ...reasons });
}

export function isHeld() {
  return wantedMoment() !== undefined || isFrozen();
}

export function returnToPresent() {
  freeze(false);
  if (wantedMoment()) go({ moment: undefined });
}

/**
 * Holding the page is going to the moment that it shows. Where no past is kept, it can only stop asking.
 * @param {Overview} overview
 * @param {Past} [past]
 */
export function hold(overview, past) {
  if (past?.kept) go({ moment: overview.moment ?? `${past.kept.last}` });
  else freeze(true);
}

/**
 * Handlers for something that is dragged along to choose a moment.
 * @param {() => (share: number) => string | undefined} begin Gives what finds the moment at a share of the width.
 * @param {() => void} [end]
 */
export function scrubbing(begin, end) {
  const onpointerdown = (/** @type {PointerEvent & {currentTarget: HTMLElement}} */ event) => {
    if (event.button !== 0 || (event.target instanceof Element && event.target.closest("a"))) return;
    const [element, momentAt, dragging] = [event.currentTarget, begin(), new AbortController()];
    const shareAt = (/** @type {PointerEvent} */ { clientX }) => {
      const { left, width } = element.getBoundingClientRect();
      return Math.min(Math.max((clientX - left) / width, 0), 1);
    };
    const { signal } = dragging;
    signal.onabort = () => end?.();
    element.setPointerCapture(event.pointerId);
    // One step for the back button, however long the drag.
    go({ moment: momentAt(shareAt(event)) });
    addEventListener("pointermove", (move) => amend({ moment: momentAt(shareAt(move)) }), { signal });
    for (const name of ["pointerup", "pointercancel"]) addEventListener(name, () => dragging.abort(), { signal });
  };
  return { onpointerdown };
}
