// Mood, emotions and needs over time, and under them what the mind decided, said, heard and remembers.

import { chart } from "./chart.js";
import { h } from "./dom.js";
import { live, redraw } from "./live.js";
import { chosen } from "./place.js";
import { note, once, toggle } from "./widgets.js";
import { clock, deed, happening, motive, toneOfEmotion } from "./words.js";

/** @import {Content} from "./dom.js" */
/** @typedef {{key: string, tick: number, order: number, kind: string, content: () => Content}} Moment */

const mostMoments = 150;
const endings = new Map([
  ["succeeded", "good"],
  ["failed", "bad"],
]);
const hidden = new Set(["Gesture", "Memories"]);

/** @param {Sample[]} samples @param {"emotions" | "needs"} group @param {number} [absent] */
function seriesOf(samples, group, absent) {
  const names = new Set(samples.flatMap((sample) => Object.keys(sample[group])));
  return [...names].map((name) => ({ name, values: samples.map((sample) => sample[group][name] ?? absent) }));
}

/** @param {Sample[]} samples @param {Need[]} needs */
function charts(samples, needs) {
  const ticks = samples.map((sample) => sample.tick);
  const moods = samples.map((sample) => sample.mood);
  const evenAbove = (/** @type {number[]} */ values) => 2 * Math.ceil(Math.max(...values.map(Math.abs), 1) / 2);
  const strongest = evenAbove(samples.map((sample) => Math.max(0, ...Object.values(sample.emotions))));
  return [
    chart("Mood", ticks, [{ name: "Mood", values: moods }], -evenAbove(moods), evenAbove(moods)),
    chart("Emotions", ticks, seriesOf(samples, "emotions", 0), 0, strongest),
    needs.length > 0 &&
      chart(
        "Needs",
        ticks,
        seriesOf(samples, "needs"),
        Math.min(...needs.map((need) => need.empty)),
        Math.max(...needs.map((need) => need.full)),
      ),
    h("div.axis", h("span", clock(ticks[0])), h("span", clock(ticks[ticks.length - 1]))),
  ];
}

/** @param {Entry} entry @returns {Moment} */
function momentOfEntry({ tick, after_memory: memory, decided, heard }) {
  const content = () =>
    decided
      ? [
          decided.utterance
            ? [h("q", decided.utterance), decided.target && h("span.dim", `to ${decided.target}`)]
            : [h("code", deed(decided)), h("span.dim", { title: decided.source }, motive(decided.source))],
          decided.ended && !decided.utterance && h("span.chip", { classes: endings.get(decided.ended) }, decided.ended),
        ]
      : [h("span.dim", `${heard?.from} says`), h("q", heard?.text), heard?.intent && h("span.chip", heard.intent)];
  const kind = decided && !decided.utterance ? decided.layer : "Speech";
  return { key: `${tick} ${kind}`, tick, order: memory + 0.5, kind, content };
}

/** @param {Memory} memory @returns {Moment} */
function momentOfMemory({ id, tick, event, emotions }) {
  const content = () => [
    h("code", { title: event }, happening(event)),
    emotions.map(({ type, intensity }) =>
      h("span.chip", { classes: toneOfEmotion(type) }, `${type} ${intensity.toFixed(1)}`),
    ),
  ];
  return { key: `${id}`, tick, order: id, kind: emotions.length > 0 ? "Emotions" : "Memories", content };
}

/** @param {Moment} moment @param {boolean} isCause */
function momentRow({ key, tick, kind, content }, isCause) {
  const mounted = isCause ? (/** @type {HTMLElement} */ row) => row.scrollIntoView({ block: "center" }) : undefined;
  return h(
    "li.moment",
    { key: `${key} ${isCause}`, "aria-current": isCause || undefined, mounted },
    h("time", clock(tick)),
    h("span.kind", kind),
    h("div", content()),
  );
}

/** @param {Entry[]} entries @param {Memory[]} memories */
function moments(entries, memories) {
  const cause = chosen("memory");
  const all = [...entries.map(momentOfEntry), ...memories.map(momentOfMemory)]
    .sort((a, b) => a.tick - b.tick || a.order - b.order)
    .reverse();
  const kinds = new Set([
    ...[...new Set(entries.map((entry) => momentOfEntry(entry).kind))].sort(),
    "Speech",
    "Emotions",
    "Memories",
  ]);
  const wanted = all.filter((moment) => !hidden.has(moment.kind) || moment.key === cause);
  const flip = (/** @type {string} */ kind) => {
    if (!hidden.delete(kind)) hidden.add(kind);
    redraw();
  };
  return [
    h(
      "div.line.toolbar",
      { role: "group", "aria-label": "What to list" },
      [...kinds].map((kind) => toggle(kind, !hidden.has(kind), () => flip(kind))),
    ),
    cause && !all.some((moment) => moment.key === cause) && note("The mind no longer remembers that cause."),
    wanted.length === 0 && note("Nothing yet. Decisions and speech are kept from when this page was opened."),
    h(
      "ol.moments",
      { "aria-label": "Timeline" },
      wanted
        .filter((moment, index) => index < mostMoments || moment.key === cause)
        .map((moment) => momentRow(moment, moment.key === cause)),
    ),
    wanted.length > mostMoments && note(`These are the latest ${mostMoments}.`),
  ];
}

/** @param {Subject} subject */
export function timelineView({ path }) {
  const needs = live(path).data?.needs ?? [];
  const remembered = live(`${path}/memories`, 1000);
  return once(live(`${path}/history`), (/** @type {MindHistory} */ { samples, entries }) => [
    charts(samples, needs),
    once(remembered, ({ memories }) => moments(entries, memories)),
  ]);
}
