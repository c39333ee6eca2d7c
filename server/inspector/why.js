// Why and why not: a layer's ranked options, and each decider's own account.

import { h } from "./dom.js";
import { live, redraw } from "./live.js";
import { outlineOf } from "./outline.js";
import { amend, chosen } from "./place.js";
import { account, hasAnswer } from "./trace.js";
import { bar, linkButton, note, once, searchBox, toggle } from "./widgets.js";
import { counted, deed, motive, short } from "./words.js";

/** @import {Context} from "./trace.js" */

const fewOptions = 4;
const mostOptions = 200;
let showsAllOptions = false;

/** @param {{action: string, target?: string}} [one] @param {{action: string, target?: string}} [other] */
function isSameDeed(one, other) {
  return one?.action === other?.action && (one?.target ?? "-") === (other?.target ?? "-");
}

/**
 * The account is always of a decision made now, which the game may not have asked for yet.
 * @param {LayerTrace} trace
 * @param {Glance} glance
 */
function tense({ layer, running, next, chosen: holdsTheLayer }, { doing }) {
  const written = (/** @type {{action: string, target?: string}} */ what) => h("code", deed(what));
  // A game that reports no results leaves nothing running, so there the last answer stands for it.
  const present = running ?? doing.find((one) => one.layer === layer && !one.utterance);
  const outcome = next ? ["choose ", written(next)] : holdsTheLayer ? "wait" : "find nothing to do";
  if (present && isSameDeed(present, next))
    return h("p.tense.good", h("strong", "Running. "), "It is doing ", written(present), ", and would carry on.");
  if (!present && !next)
    return h("p.tense.calm", h("strong", "Idle. "), "Nothing is running. Asked now, it would ", outcome, ".");
  return h(
    "p.tense.warn",
    h("strong", "This is its next decision. "),
    present
      ? ["It is still doing ", written(present), running && ` (${motive(running.source)})`]
      : "Nothing is running",
    ". Asked now, it would ",
    outcome,
    ".",
  );
}

/** @param {Offer[]} options @param {boolean} isFirstTaken A layer that waits takes none of its options. */
function ranking(options, isFirstTaken) {
  const utilities = options.map((option) => option.utility);
  const low = utilities.reduce((a, b) => Math.min(a, b), 0);
  const span = utilities.reduce((a, b) => Math.max(a, b), 0) - low || 1;
  const isScored = utilities.some((utility) => utility !== 0);
  const row = (/** @type {Offer} */ option, /** @type {number} */ index) => {
    const isTaken = isFirstTaken && index === 0;
    return h(
      "li",
      { title: option.source, classes: isTaken && "taken" },
      h("code.clip", deed(option)),
      h("span.dim.clip", motive(option.source)),
      isScored && bar((option.utility - low) / span, { from: -low / span, tone: isTaken ? "good" : "calm" }),
      isScored && h("span.figure", short(option.utility)),
    );
  };
  const flip = () => {
    showsAllOptions = !showsAllOptions;
    redraw();
  };
  return [
    h("h3", isFirstTaken ? "Options, the best first" : "Options that it passes over"),
    h("ol.ranking", { "aria-label": "Options" }, options.slice(0, showsAllOptions ? mostOptions : fewOptions).map(row)),
    showsAllOptions &&
      options.length > mostOptions &&
      note(`These are the best ${mostOptions} of ${counted(options.length, "option")}.`),
    options.length > fewOptions &&
      linkButton(showsAllOptions ? "Show fewer" : `Show ${options.length - fewOptions} more`, flip),
  ];
}

/** @param {LayerTrace[]} traces @param {Context} context */
function noAnswer(traces, context) {
  if (!context.outline.isKnown) return h("p.note.waiting", "Loading…");
  const elsewhere = traces.filter((trace) => hasAnswer(trace, context));
  return note(
    `Nothing on this layer mentions “${context.wanted}”.`,
    elsewhere.map(({ layer }) => [" ", linkButton(`Look on ${layer}`, () => amend({ layer }))]),
  );
}

/**
 * Layers are explained in turn, and an earlier one may draw lots. The decision that a moment stands before is asked
 * about by itself, so that its ties fall as they did.
 * @param {Subject} subject
 * @param {Explanation} all
 * @param {string} layer
 * @returns {Explanation}
 */
function asDecided({ path, moment }, all, layer) {
  if (!moment?.includes(".") || layer === all.traces[0].layer) return all;
  return live(`${path}/options?layer=${encodeURIComponent(layer)}`).data ?? all;
}

/** @param {Subject} subject */
export function whyView(subject) {
  const wanted = chosen("find") ?? "";
  const context = { subject, outline: outlineOf(subject), wanted: wanted.trim() };
  /** @param {Explanation} explanation */
  const explain = (explanation) => {
    const { traces } = explanation;
    const first = traces.find((one) => one.layer === chosen("layer")) ?? traces[0];
    if (!first) return note("Its character has no layers, so it decides nothing.");
    const own = asDecided(subject, explanation, first.layer);
    const trace = own.traces.find((one) => one.layer === first.layer) ?? first;
    const offers = own.options.filter((option) => option.layer === trace.layer);
    return [
      h(
        "div.line.toolbar.pinned",
        traces.map(({ layer }) => toggle(layer, layer === trace.layer, () => amend({ layer }))),
        searchBox("Why not… (eat, flee)", wanted, (find) => amend({ find }), {
          classes: "end",
          "aria-keyshortcuts": "w",
        }),
      ),
      tense(trace, subject.glance),
      offers.length > 0 && ranking(offers, Boolean(trace.next)),
      h("h3", "How it chooses"),
      account(trace, context) ?? noAnswer(traces, context),
    ];
  };
  return once(live(`${subject.path}/options`), explain);
}
