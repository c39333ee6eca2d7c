// Breaks: what to look out for, and the moments at which it happened.

import { h } from "./dom.js";
import { redraw, send } from "./live.js";
import { linkToMoment, pastOf, pathAt, requestOf } from "./moments.js";
import { namesOfMinds } from "./names.js";
import { complaint, form, iconButton, linkButton, note } from "./widgets.js";
import { clock, counted, deed, mentionsWords, nameOf } from "./words.js";

/** @import {Reading} from "./live.js" */

const mostListed = 30;

let isOpen = false;
let whose = "chosen";
let kind = "does";
/** @type {{root?: string, error?: Error, doubts?: string[]}} */
let outcome = {};
/**
 * For each world, the request up to which its marks are no news.
 * @type {Map<string, number>}
 */
const known = new Map();

/** @param {string} id @param {Overview} overview */
function called(id, overview) {
  return namesOfMinds(overview.minds).get(id) ?? id;
}

/** @param {Break} wanted @param {Overview} overview */
function breakText({ mind, does, when }, overview) {
  const who = mind ? called(mind, overview) : "anyone";
  return does ? `When ${who} does “${does}”` : `When ${when} comes true for ${who}`;
}

/**
 * An action that does not have the break's words itself has them from a rule on the way to it.
 * @param {Doing & {source: string}} decided
 * @param {string} words
 * @param {Overview} overview
 */
function decisionText(decided, words, overview) {
  const what = decided.utterance ?? deed(decided, (id) => called(id, overview));
  if (mentionsWords(decided.utterance ?? decided.action, words)) return what;
  const rule = decided.source.split("/").find((part) => mentionsWords(part, words)) ?? decided.source;
  return rule ? `“${rule}”, with ${what}` : what;
}

/** @param {BreakMark} mark @param {Past} past @param {Overview} overview */
export function markText({ time, mind, decided, break: index }, { breaks }, overview) {
  const what = decided ? decisionText(decided, breaks[index]?.does ?? "", overview) : breaks[index]?.when;
  return `${called(mind, overview)}, at ${clock(time)}: ${what}`;
}

/** @param {string} root @param {Break[]} breaks */
async function setBreaks(root, breaks) {
  /** @type {Reading<Past>} */
  const { data, error } = await send(`${root}/breaks`, { breaks });
  if (data?.kept) known.set(root, data.kept.last);
  outcome = { root, error };
  redraw();
  return !error;
}

/**
 * A misspelt name would only never come true. The question goes to the past, which a Tell cannot change.
 * @param {string} when
 * @param {Past} past
 * @param {Subject} subject
 */
async function lookForSlips(when, { kept }, { root, glance }) {
  if (!kept) return;
  /** @type {Reading<Answer>} */
  const { data } = await send(`${pathAt(root, `${kept.last}`)}/minds/${glance.id}/query`, { when });
  outcome.doubts = data?.warnings;
  redraw();
}

/** @param {Past} past @param {Subject} subject */
function breakForm(past, subject) {
  const submitted = async (/** @type {Record<string, string>} */ fields, /** @type {HTMLFormElement} */ element) => {
    const { text } = fields;
    const wanted = { mind: whose === "chosen" ? subject.glance.id : undefined, [kind]: text };
    if (!(await setBreaks(subject.root, [...past.breaks, wanted]))) return;
    /** @type {HTMLInputElement} */ (element.elements.namedItem("text")).value = "";
    if (kind === "when") await lookForSlips(text, past, subject);
  };
  const onchange = (/** @type {{target: HTMLSelectElement}} */ event) => {
    kind = event.target.value;
    redraw();
  };
  const chooseWhose = (/** @type {{target: HTMLSelectElement}} */ event) => (whose = event.target.value);
  return form(
    "line",
    submitted,
    h(
      "select",
      { "aria-label": "Whose", onchange: chooseWhose },
      h("option", { value: "chosen", selected: whose === "chosen" }, `When ${nameOf(subject.glance)}`),
      h("option", { value: "any", selected: whose === "any" }, "When anyone"),
    ),
    h(
      "select",
      { "aria-label": "Kind of break", onchange },
      h("option", { value: "does", selected: kind === "does" }, "does"),
      h("option", { value: "when", selected: kind === "when" }, "finds that"),
    ),
    h("input.code", {
      name: "text",
      required: true,
      "aria-label": "Break on",
      placeholder: kind === "does" ? "flee" : "Mood(SELF) < -2",
      mounted: (/** @type {HTMLElement} */ box) => box.focus(),
    }),
    h("button.primary", "Add"),
  );
}

/** @param {Past} past @param {Overview} overview */
function markList(past, overview) {
  const { marks, hits, searching, breaks, kept } = past;
  const what = kind === "does" ? "a word of an action, a rule or a line" : "a condition";
  if (breaks.length === 0)
    return note(`Give ${what}. A break marks each such moment, earlier ones too, and pauses a simulation.`);
  const listed = marks.slice(-mostListed).reverse();
  const row = (/** @type {BreakMark} */ mark) =>
    h("li.clip", h(kept ? "a" : "span", { href: kept && linkToMoment(mark) }, markText(mark, past, overview)));
  return [
    searching ? note("Searching the past…") : marks.length === 0 && note("Not in the past that is kept."),
    h("ol", { "aria-label": "Marked moments" }, listed.map(row)),
    hits > listed.length && note(`These are the latest ${listed.length} of ${counted(hits, "moment")}.`),
  ];
}

/** @param {string} root @param {Past} past @param {Overview} overview @param {Subject} [subject] */
export function breaksPanel(root, past, overview, subject) {
  if (!isOpen) return null;
  const { error, doubts = [] } = outcome.root === root ? outcome : {};
  const row = (/** @type {Break} */ wanted, /** @type {number} */ index) =>
    h(
      "li.line",
      h("span.clip", breakText(wanted, overview)),
      iconButton("no", "Remove this break", () => setBreaks(root, past.breaks.toSpliced(index, 1)), {
        classes: "quiet",
      }),
    );
  return h(
    "section.breaks",
    { "aria-label": "Breaks" },
    h(
      "div",
      subject && breakForm(past, subject),
      error && complaint(error),
      [...doubts, ...(past.warnings ?? [])].map((doubt) => h("p.doubt", doubt)),
      h("ul", past.breaks.map(row)),
    ),
    h("div.marks", markList(past, overview)),
  );
}

/** @param {Past} past */
export function breaksButton({ breaks }) {
  const onclick = () => {
    isOpen = !isOpen;
    redraw();
  };
  return h(
    "button",
    { type: "button", "aria-pressed": isOpen, "aria-keyshortcuts": "b", onclick },
    breaks.length > 0 ? counted(breaks.length, "break") : "Break on…",
  );
}

/** @param {string} root @param {Overview} overview */
export function breakBanner(root, overview) {
  const past = pastOf(root).data;
  if (!past) return null;
  const latest = past.marks.at(-1);
  const request = latest ? requestOf(latest.moment) : 0;
  if (!known.has(root)) known.set(root, request);
  if (!latest || request <= (known.get(root) ?? 0)) return null;
  const dismiss = () => {
    known.set(root, request);
    redraw();
  };
  return h(
    "p.banner.clip",
    { role: "alert" },
    h("strong", overview.sim?.paused && request === past.kept?.last ? "Paused at a break. " : "A break. "),
    past.kept && [h("a", { href: linkToMoment(latest), onclick: dismiss }, "Go to it"), " · "],
    linkButton("Dismiss", dismiss),
    ` · ${markText(latest, past, overview)}`,
  );
}
