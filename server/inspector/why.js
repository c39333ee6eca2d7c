// Why and why not: a layer's ranked options, and each decider's own account.

import { h } from "./dom.js";
import { live, redraw } from "./live.js";
import { outlineOf } from "./outline.js";
import { amend, chosen } from "./place.js";
import { account } from "./trace.js";
import { bar, note, once, searchBox, toggle } from "./widgets.js";
import { deed, motive, short } from "./words.js";

const fewOptions = 4;
const mostOptions = 200;
let showsAllOptions = false;

/** @param {Offer[]} options */
function ranking(options) {
  if (options.length === 0) return note("It has nothing to do on this layer.");
  const utilities = options.map((option) => option.utility);
  const low = utilities.reduce((a, b) => Math.min(a, b), 0);
  const span = utilities.reduce((a, b) => Math.max(a, b), 0) - low || 1;
  const isScored = utilities.some((utility) => utility !== 0);
  const onclick = () => {
    showsAllOptions = !showsAllOptions;
    redraw();
  };
  return [
    h(
      "ol.ranking",
      { "aria-label": "Options" },
      options
        .slice(0, showsAllOptions ? mostOptions : fewOptions)
        .map((option, index) =>
          h(
            "li",
            { title: option.source },
            h("code.clip", deed(option)),
            h("span.dim.clip", motive(option.source)),
            isScored && bar((option.utility - low) / span, { from: -low / span, tone: index === 0 ? "good" : "calm" }),
            isScored && h("span.figure", short(option.utility)),
          ),
        ),
    ),
    options.length > fewOptions &&
      h(
        "button.link",
        { type: "button", onclick },
        showsAllOptions ? "Show fewer" : `Show ${Math.min(options.length, mostOptions) - fewOptions} more`,
      ),
  ];
}

/** @param {Subject} subject */
export function whyView(subject) {
  const outline = outlineOf(subject);
  const wanted = chosen("find") ?? "";
  /** @param {Explanation} explanation */
  const explain = ({ options, traces }) => {
    const trace = traces.find((one) => one.layer === chosen("layer")) ?? traces[0];
    if (!trace) return note("Its character has no layers, so it decides nothing.");
    return [
      h(
        "div.line.toolbar",
        traces.map(({ layer = "" }) => toggle(layer, layer === trace.layer, () => amend({ layer }))),
        searchBox("Why not… (eat, flee)", wanted, (find) => amend({ find }), {
          classes: "end",
          "aria-keyshortcuts": "w",
        }),
      ),
      h("h3", "Options, the best first"),
      ranking(options.filter((option) => option.layer === trace.layer)),
      h("h3", "How it chose"),
      account(trace, { subject, outline, wanted: wanted.trim() }),
    ];
  };
  return once(live(`${subject.path}/options`), explain);
}
