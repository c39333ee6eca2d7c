// The chosen mind as it is now: what it does, feels and needs.

import { h } from "./dom.js";
import { live } from "./live.js";
import { namingFor } from "./names.js";
import { linkTo } from "./place.js";
import { aboutToDecide } from "./timeline.js";
import { bar, note, once } from "./widgets.js";
import { deed, happening, nameOf, short, signed, toneOfEmotion, toneOfMood } from "./words.js";

/** @import {Content} from "./dom.js" */
/** @import {Naming} from "./words.js" */

/** Intensity runs from 0 to this, and mood as far on both sides. */
const fullScale = 10;

/** @param {string} name @param {Content} drawn @param {string} value */
function gauge(name, drawn, value) {
  return h("li.gauge", h("span.clip", { title: name }, name), drawn, h("span.figure", value));
}

/** @param {Need} need */
function needGauge({ name, level, empty, full, threshold, low }) {
  const share = (/** @type {number} */ value) => (value - empty) / (full - empty);
  const look = { tone: low ? "warn" : "accent", mark: threshold === undefined ? undefined : share(threshold) };
  return gauge(name, bar(share(level ?? empty), look), level === undefined ? "?" : short(level));
}

/** @param {Emotion} emotion @param {Naming} named */
function emotionRow({ type, intensity, target, cause = "", cause_id: memory }, named) {
  const tone = toneOfEmotion(type);
  const text = happening(cause, named);
  return h(
    "li.emotion",
    h("span.clip", h("strong", { classes: tone }, type), !/^(-|self)$/i.test(target) && ` at ${named(target)}`),
    bar(intensity / fullScale, { tone }),
    h("span.figure", intensity.toFixed(1)),
    memory
      ? h("a.clip.cause", { href: linkTo({ view: "timeline", memory: `${memory}` }), title: text }, text)
      : h("span.clip.cause", text),
  );
}

/** @param {Mind} mind @param {Naming} named */
function feelings({ mood, emotions, needs = [] }, named) {
  const moodBar = bar(0.5 + mood / fullScale / 2, { from: 0.5, mark: 0.5, tone: toneOfMood(mood) });
  return h(
    "div.feelings",
    h(
      "section",
      h("h3", needs.length > 0 ? "Mood and needs" : "Mood"),
      h("ul", gauge("Mood", moodBar, signed(mood)), needs.map(needGauge)),
    ),
    h(
      "section",
      { "aria-label": "Emotions" },
      h("h3", "Emotions"),
      emotions.length === 0 && note("None just now."),
      h(
        "ul",
        emotions.toSorted((a, b) => b.intensity - a.intensity).map((emotion) => emotionRow(emotion, named)),
      ),
    ),
  );
}

/** @param {Mind} mind @param {Naming} named */
function condition(mind, named) {
  const warnings = Object.entries(mind.dithering ?? {}).map(([layer, words]) =>
    h("p.doubt", h("strong", `${layer}: `), words),
  );
  return [warnings, feelings(mind, named)];
}

/** @param {Doing} doing @param {Naming} named @param {string} [tense] */
function doingRow(doing, named, tense) {
  return h(
    "li.clip",
    { title: doing.utterance ?? deed(doing, named) },
    h("span.dim", doing.layer),
    tense,
    doing.utterance ? h("q", doing.utterance) : h("code", deed(doing, named)),
  );
}

/** @param {Subject} subject */
export function summaryPanel(subject) {
  const { glance, path } = subject;
  const [named, next] = [namingFor(subject), aboutToDecide(subject)];
  const others = [...new Set([glance.id, glance.character])].filter((text) => text !== nameOf(glance));
  return h(
    "section.summary",
    { "aria-label": "The chosen mind", tabindex: 0 },
    h("div.line", h("h2.clip", nameOf(glance)), h("span.dim.clip", others.join(" · "))),
    h(
      "ul.doing",
      glance.doing.length === 0 &&
        !next &&
        h("li.dim", subject.moment?.includes(".") ? "Nothing is running at this instant." : "It has nothing to do."),
      glance.doing.map((doing) => doingRow(doing, named)),
      next && doingRow(next, named, next.utterance ? "about to say " : "about to choose "),
    ),
    once(live(path), (mind) => condition(mind, named)),
  );
}
