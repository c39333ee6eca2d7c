// Mood, emotions and needs over time, and under them what the mind decided, said, heard and remembers. It always
// reaches to the present, and a line through it is the moment that the page shows.

import { chart, plotShare } from "./chart.js";
import { h } from "./dom.js";
import { live, redraw } from "./live.js";
import { isKept, isLater, linkToMoment, pastOf, requestOf, scrubbing } from "./moments.js";
import { namingFor } from "./names.js";
import { chosen } from "./place.js";
import { copyButton } from "./sandbox.js";
import { note, once, toggle } from "./widgets.js";
import { clock, deed, happening, motive, nameOf, toneOfEmotion } from "./words.js";

/** @import {Content} from "./dom.js" */
/** @import {Naming} from "./words.js" */
/** @import {Reading} from "./live.js" */
/**
 * `tick` is the mind's own count, which never goes back. `time` is the game's, which is what is shown.
 * @typedef {{key: string, tick: number, time: number, order: number, kind: string, content: () => Content,
 *   moment?: string, decided?: Doing}} Row
 */

const mostRows = 150;
const mostLaterRows = 30;
const endings = new Map([
  ["succeeded", "good"],
  ["failed", "bad"],
]);
const hidden = new Set(["Gesture", "Memories"]);

/**
 * It stays on show until the next part of a long recording has come, and while a chart is dragged along.
 * @type {{of?: string, data?: MindHistory, isPinned?: boolean}}
 */
let shown = {};

/** @param {Subject} subject @returns {Reading<MindHistory>} */
function historyOf({ root, glance, moment }) {
  const of = `${root}/minds/${glance.id}/history`;
  const isRecording = pastOf(root).data?.kept?.recording;
  const around = isRecording && moment ? `?around=${requestOf(moment) - (requestOf(moment) % 100)}` : "";
  const { data, error } = live(of + around);
  if (shown.of !== of || error || (data && !shown.isPinned)) shown = { of, data };
  return { data: shown.data, error };
}

/**
 * What the chosen mind was about to do at the moment on show, if that moment is one of its own.
 * @param {Subject} subject
 */
export function aboutToDecide(subject) {
  if (!subject.moment?.includes(".")) return undefined;
  return historyOf(subject).data?.entries.find((entry) => entry.moment === subject.moment)?.decided;
}

/** @param {Mind} mind */
function readingsOf({ mood, emotions, needs = [] }) {
  const weakestFirst = emotions.toSorted((a, b) => a.intensity - b.intensity);
  return {
    mood,
    emotions: Object.fromEntries(weakestFirst.map(({ type, intensity }) => [type, intensity])),
    needs: Object.fromEntries(needs.map(({ name, level }) => [name, level])),
  };
}

/** @param {Sample[]} samples @param {Past} [past] */
function chartScrubbing(samples, past) {
  const kept = samples.filter((sample) => isKept(sample.moment, past));
  if (kept.length === 0) return {};
  const [first, last] = [samples[0].tick, samples[samples.length - 1].tick];
  const begin = () => {
    shown.isPinned = true;
    return (/** @type {number} */ share) => {
      const tick = first + plotShare(share) * (last - first);
      return kept.reduce((a, b) => (Math.abs(a.tick - tick) < Math.abs(b.tick - tick) ? a : b)).moment;
    };
  };
  const end = () => {
    shown.isPinned = false;
    redraw();
  };
  return { classes: "scrubbed", title: "Drag along it to go back", ...scrubbing(begin, end) };
}

/** @param {Sample[]} samples @param {Mind} mind @param {Subject} subject */
function charts(samples, mind, { root, moment }) {
  const ticks = samples.map((sample) => sample.tick);
  const moods = samples.map((sample) => sample.mood);
  const evenAbove = (/** @type {number[]} */ values) => 2 * Math.ceil(Math.max(...values.map(Math.abs), 1) / 2);
  const strongest = evenAbove(samples.map((sample) => Math.max(0, ...Object.values(sample.emotions))));
  const [now, needs] = [readingsOf(mind), mind.needs ?? []];
  const seriesOf = (/** @type {"emotions" | "needs"} */ group, /** @type {number | undefined} */ absent) =>
    [...new Set(samples.flatMap((sample) => Object.keys(sample[group])))].map((name) => ({
      name,
      values: samples.map((sample) => sample[group][name] ?? absent),
      shown: now[group][name] ?? absent,
    }));
  const axis = { ticks, cursor: moment ? mind.tick : undefined };
  return h(
    "div.charts",
    chartScrubbing(samples, pastOf(root).data),
    chart("Mood", axis, [{ name: "Mood", values: moods, shown: now.mood }], -evenAbove(moods), evenAbove(moods)),
    chart("Emotions", axis, seriesOf("emotions", 0), 0, strongest),
    needs.length > 0 &&
      chart(
        "Needs",
        axis,
        seriesOf("needs", undefined),
        Math.min(...needs.map((need) => need.empty)),
        Math.max(...needs.map((need) => need.full)),
      ),
    h("div.axis", h("span", clock(samples[0].time)), h("span", clock(samples[samples.length - 1].time))),
  );
}

/** @param {Entry} entry @param {Naming} named @returns {Row} */
function rowOfEntry({ tick, time, moment, after_memory: memory, decided, heard }, named) {
  const content = () =>
    decided
      ? [
          decided.utterance
            ? [h("q", decided.utterance), decided.target && h("span.dim", `to ${named(decided.target)}`)]
            : [h("code", deed(decided, named)), h("span.dim", { title: decided.source }, motive(decided.source))],
          decided.ended && !decided.utterance && h("span.chip", { classes: endings.get(decided.ended) }, decided.ended),
        ]
      : [
          h("span.dim", `${named(heard?.from ?? "")} says`),
          h("q", heard?.text),
          heard?.intent && h("span.chip", heard.intent),
        ];
  const kind = decided && !decided.utterance ? decided.layer : "Speech";
  return { key: `${tick} ${kind} ${moment}`, tick, time, order: memory + 0.5, kind, content, moment, decided };
}

/**
 * A memory has only its tick. Its time and its moment are those of the first entry or sample that came after it.
 * @param {Memory} memory
 * @param {MindHistory} history
 * @param {Naming} named
 * @returns {Row}
 */
function rowOfMemory({ id, tick, event, emotions }, { entries, samples }, named) {
  const content = () => [
    h("code", { title: event }, happening(event, named)),
    emotions.map(({ type, intensity }) =>
      h("span.chip", { classes: toneOfEmotion(type) }, `${type} ${intensity.toFixed(1)}`),
    ),
  ];
  const next =
    entries.find((entry) => entry.tick === tick && entry.after_memory >= id) ??
    samples.find((sample) => sample.after_memory >= id);
  const near = next ?? samples[samples.length - 1];
  const moment = next?.moment && tick >= samples[0].tick ? `${requestOf(next.moment)}` : undefined;
  const kind = emotions.length > 0 ? "Emotions" : "Memories";
  return { key: `${id}`, tick, time: near.time - (near.tick - tick), order: id, kind, content, moment };
}

/** @param {Row} row @param {{isCause: boolean, isYetToCome: boolean, isLink: boolean, isShown: boolean}} standing */
function rowItem(row, { isCause, isYetToCome, isLink, isShown }) {
  const mounted = isCause ? (/** @type {HTMLElement} */ item) => item.scrollIntoView({ block: "center" }) : undefined;
  const title = row.decided && row.moment?.includes(".") ? "See why, as it was then" : "Go to this moment";
  return h(
    "li",
    { key: `${row.key} ${isCause}`, classes: isYetToCome && !isShown && "later", mounted },
    h(
      isLink ? "a.moment" : "div.moment",
      {
        "aria-current": isCause || isShown || undefined,
        ...(isLink ? { href: linkToMoment(row), title } : { title: "This moment is not kept" }),
      },
      h("time", row.time < 0 ? "before" : clock(row.time)),
      h("span.kind", row.kind),
      h("div", row.content()),
    ),
  );
}

/** @param {Row[]} rows The latest first. @param {Mind} mind @param {Subject} subject */
function rowList(rows, mind, { root, moment }) {
  const [cause, past] = [chosen("memory"), pastOf(root).data];
  const isYetToCome = (/** @type {Row} */ row) =>
    moment !== undefined && (row.moment ? isLater(row.moment, moment) : row.tick > mind.tick);
  const start = Math.max(rows.filter(isYetToCome).length - mostLaterRows, 0);
  const item = (/** @type {Row} */ row) =>
    rowItem(row, {
      isCause: row.key === cause,
      isYetToCome: isYetToCome(row),
      isLink: isKept(row.moment, past),
      isShown: moment !== undefined && row.moment === moment,
    });
  const listed = rows.filter((row, index) => (index >= start && index < start + mostRows) || row.key === cause);
  const firstLost = listed.findLastIndex((row) => isKept(row.moment, past)) + 1;
  const limit = past?.kept
    ? "What follows is from before the past that is kept, so it cannot be opened."
    : "No past is kept, so these cannot be opened.";
  const items = listed.map((row, index) => [past && index === firstLost && h("li.limit", limit), item(row)]);
  return [
    rows.length === 0 && note("Nothing yet. Decisions and speech are kept from when this page was opened."),
    h("ol.moments", { "aria-label": "Timeline", classes: past?.kept && "kept" }, items),
    rows.length > mostRows && note(`These are ${listed.length} of ${rows.length}. Go back to see earlier ones.`),
  ];
}

/** @param {MindHistory} history @param {Memory[]} memories @param {Mind} mind @param {Subject} subject */
function happenings(history, memories, mind, subject) {
  const cause = chosen("memory");
  const named = namingFor(subject);
  const decisions = history.entries.map((entry) => rowOfEntry(entry, named));
  const kinds = new Set([...decisions.map((row) => row.kind).sort(), "Speech", "Emotions", "Memories"]);
  const isWanted = (/** @type {Memory} */ { id, emotions }) =>
    !hidden.has(emotions.length > 0 ? "Emotions" : "Memories") || `${id}` === cause;
  const remembered = memories.filter(isWanted).map((memory) => rowOfMemory(memory, history, named));
  const rows = [...decisions.filter((row) => !hidden.has(row.kind)), ...remembered]
    .sort((a, b) => a.tick - b.tick || a.order - b.order)
    .reverse();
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
    cause && !rows.some((row) => row.key === cause) && note("The mind no longer remembers that cause."),
    rowList(rows, mind, subject),
  ];
}

/** @param {Subject} subject */
export function timelineView(subject) {
  const [history, then] = [historyOf(subject), live(subject.path)];
  const remembered = live(`${subject.root}/minds/${subject.glance.id}/memories`, 1000);
  return once(history, (kept) =>
    once(then, (mind) => [
      charts(kept.samples, mind, subject),
      once(remembered, ({ memories }) => happenings(kept, memories, mind, subject)),
    ]),
  );
}

/**
 * In place of Talk, since nothing can be said to the past.
 * @param {Subject} subject
 */
export function pastTalkView(subject) {
  const { glance, moment = "" } = subject;
  const line = (/** @type {Entry} */ { heard, decided }) =>
    h(
      "li",
      { classes: heard && "own" },
      h("span.aside", heard?.from ?? nameOf(glance)),
      h("p", heard?.text ?? decided?.utterance),
    );
  const wasSaid = (/** @type {Entry} */ entry) =>
    (entry.heard || entry.decided?.utterance) && entry.moment !== moment && !isLater(entry.moment ?? "0", moment);
  const mounted = (/** @type {HTMLElement} */ list) => list.scrollTo(0, list.scrollHeight);
  return once(historyOf(subject), ({ entries }) => [
    h(
      "ol.chat",
      { key: moment, "aria-label": "Conversation", mounted },
      entries.some(wasSaid) ? entries.filter(wasSaid).map(line) : h("li.blank", "Nothing had been said by then."),
    ),
    h("div.line", note("The past cannot be changed, but you can talk to a copy."), copyButton(subject)),
  ]);
}
