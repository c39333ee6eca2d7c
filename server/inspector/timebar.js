// The bar along the foot of the page: where in the kept past the page is, and the ways to go elsewhere.

import { breaksButton, breaksPanel, markText } from "./breaks.js";
import { h } from "./dom.js";
import { isFrozen } from "./live.js";
import { linkToMoment, pastOf, requestOf, returnToPresent, scrubbing, wantedMoment } from "./moments.js";
import { amend } from "./place.js";
import { copyButton } from "./sandbox.js";
import { aboutToDecide } from "./timeline.js";
import { iconButton, linkButton } from "./widgets.js";
import { clock, deed, nameOf, timeOf } from "./words.js";

/** @typedef {{first: number, last: number}} Extent */

/**
 * While the thumb is dragged, the scale under it stands still.
 * @type {Extent | undefined}
 */
let draggedOver;

/**
 * Past the last is the present.
 * @param {Extent} extent
 * @param {number} request
 */
function momentNumbered({ first, last }, request) {
  return request > last ? undefined : `${Math.max(request, first)}`;
}

/** @param {Extent} extent @param {number} requests */
function stepBy(extent, requests) {
  const moment = wantedMoment();
  // The instant before a decision lies between the ends of two requests.
  const from = moment ? requestOf(moment) - Number(requests > 0 && moment.includes(".")) : extent.last;
  amend({ moment: momentNumbered(extent, from + requests) });
}

/** @param {Past} past @param {Extent} kept @param {string} valueText @param {Overview} present */
function slider(past, kept, valueText, present) {
  const { first, last } = draggedOver ?? kept;
  const moment = wantedMoment();
  const placeOf = (/** @type {number} */ request) => ({
    left: `${Math.min(Math.max(last > first ? (request - first) / (last - first) : 1, 0), 1) * 100}%`,
  });
  const at = moment ? requestOf(moment) : last;
  const begin = () => {
    draggedOver = kept;
    return (/** @type {number} */ share) =>
      share < 1 ? momentNumbered(kept, kept.first + Math.round(share * (kept.last - kept.first))) : undefined;
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const leap = Math.ceil((last - first) / 10);
    const steps = { ArrowLeft: -1, ArrowRight: 1, PageDown: -leap, PageUp: leap, Home: -Infinity, End: Infinity };
    const requests = new Map(Object.entries(steps)).get(event.key);
    if (requests === undefined) return;
    event.preventDefault();
    stepBy(kept, requests);
  };
  return h(
    "div.track",
    scrubbing(begin, () => (draggedOver = undefined)),
    past.marks.map((mark) =>
      h("a.flag", {
        href: linkToMoment(mark),
        title: markText(mark, past, present),
        tabindex: -1,
        "aria-hidden": true,
        style: placeOf(requestOf(mark.moment)),
      }),
    ),
    h("span.thumb", {
      role: "slider",
      tabindex: 0,
      "aria-label": "Moment",
      "aria-valuemin": 0,
      "aria-valuemax": last - first,
      "aria-valuenow": Math.max(at - first, 0),
      "aria-valuetext": valueText,
      style: placeOf(at),
      onkeydown,
    }),
  );
}

/** @param {Overview} [shown] @param {Subject} [subject] */
function momentLine(shown, subject) {
  const back = linkButton("Back to the present", returnToPresent);
  if (isFrozen()) return h("div.line.then", { role: "status" }, h("strong.grow", "The page is held."), back);
  if (!wantedMoment() || !shown) return null;
  const decided = subject && aboutToDecide(subject);
  return h(
    "div.line.then",
    { role: "status" },
    h(
      "span.clip.grow",
      h("strong", `This is the past, at ${clock(timeOf(shown, subject?.glance))}. `),
      shown.warnings?.map((warning) => h("strong", `But ${warning}. `)),
      subject &&
        decided && [
          `${nameOf(subject.glance)} is just about to `,
          decided.utterance ? ["say ", h("q", decided.utterance)] : ["choose ", h("code", deed(decided)), "."],
        ],
    ),
    back,
  );
}

/**
 * @param {string} root
 * @param {Overview} present
 * @param {Overview} [shown]
 * @param {Subject} [subject]
 */
export function timebar(root, present, shown, subject) {
  const past = pastOf(root).data;
  if (!past) return h("footer.timebar", h("div.line.bar-line"));
  const { kept, problem } = past;
  const hasOwnClock = subject?.glance.time !== undefined;
  return h(
    "footer.timebar",
    { classes: wantedMoment() && "held" },
    breaksPanel(root, past, present, subject),
    momentLine(shown, subject),
    h(
      "div.line.bar-line",
      kept
        ? [
            iconButton("earlier", "A moment earlier", () => stepBy(kept, -1), { "aria-keyshortcuts": "[" }),
            iconButton("later", "A moment later", () => stepBy(kept, 1), {
              disabled: !wantedMoment(),
              "aria-keyshortcuts": "]",
            }),
            !hasOwnClock && h("span.figure.dim", { title: "The earliest moment that is kept" }, clock(kept.since)),
            slider(past, kept, shown ? clock(timeOf(shown, subject?.glance)) : "", present),
            !hasOwnClock && h("span.figure.dim", { title: "The present" }, clock(present.time)),
          ]
        : h("span.dim.clip.grow", { title: problem }, `There is no going back: ${problem}.`),
      breaksButton(past),
      subject && copyButton(subject),
    ),
  );
}
