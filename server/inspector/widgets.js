// Small parts that several views share.

import { h } from "./dom.js";

/** @import {Content} from "./dom.js" */
/** @import {Reading} from "./live.js" */

const icons = {
  play: "M5 3l8 5-8 5z",
  pause: "M5.5 3v10M10.5 3v10",
  step: "M4 3.5L10 8l-6 4.5zM12.5 3v10",
  restart: "M3 8a5 5 0 1 0 1.6-3.7M3 2.5v3h3",
  theme: "M13 9.5A5.5 5.5 0 0 1 6.5 3 5.5 5.5 0 1 0 13 9.5z",
  plus: "M8 3.5v9M3.5 8h9",
  minus: "M3.5 8h9",
  fit: "M3 6V3h3M10 3h3v3M13 10v3h-3M6 13H3v-3",
  follow: "M8 2v3M8 11v3M2 8h3M11 8h3M8 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8z",
  earlier: "M10 3.5L5.5 8l4.5 4.5",
  later: "M6 3.5L10.5 8 6 12.5",
  fold: "M6 4l4 4-4 4",
  yes: "M3.5 8.5l3 3 6-7",
  no: "M4.5 4.5l7 7M11.5 4.5l-7 7",
  ring: "M8 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
};

/** @typedef {keyof typeof icons} Icon */

/** @param {Icon} name */
export function icon(name) {
  return h("svg.icon", { viewBox: "0 0 16 16", "aria-hidden": true, classes: name }, h("path", { d: icons[name] }));
}

/** @typedef {[tone: string, mark: Icon, meaning: string]} Status */

/** @param {Status} standing @param {Content} [content] In place of the mark. */
export function status([tone, mark, meaning], content) {
  return h("span.status", { classes: tone, role: "img", "aria-label": meaning, title: meaning }, content || icon(mark));
}

/**
 * @param {Icon} name
 * @param {string} label
 * @param {() => void} onclick
 * @param {Record<string, any>} [props]
 */
export function iconButton(name, label, onclick, props) {
  return h("button.square", { type: "button", title: label, "aria-label": label, onclick, ...props }, icon(name));
}

/** @param {string} label @param {() => void} onclick */
export function linkButton(label, onclick) {
  return h("button.link", { type: "button", onclick }, label);
}

/** @param {string} label @param {boolean} isOn @param {() => void} onclick */
export function toggle(label, isOn, onclick) {
  return h("button.toggle", { key: label, type: "button", "aria-pressed": isOn, onclick }, label);
}

/**
 * @param {string} label
 * @param {string} value
 * @param {(text: string) => void} typed
 * @param {Record<string, any>} [props]
 */
export function searchBox(label, value, typed, props) {
  const oninput = (/** @type {{target: HTMLInputElement}} */ event) => typed(event.target.value);
  const onkeydown = (/** @type {KeyboardEvent & {target: HTMLInputElement}} */ event) => {
    if (event.key === "Escape") typed((event.target.value = ""));
  };
  return h("input", { type: "search", placeholder: label, "aria-label": label, value, oninput, onkeydown, ...props });
}

/**
 * The second click of a double click, which must not do again what the first has done.
 * @param {MouseEvent} event
 */
export function isRepeat(event) {
  return event.detail > 1;
}

/**
 * The forms whose last submission has had no answer yet.
 * @type {WeakSet<HTMLFormElement>}
 */
const awaited = new WeakSet();

/**
 * @param {string} classes
 * @param {(fields: Record<string, string>, element: HTMLFormElement) => unknown} submitted
 * @param {...Content} content
 */
export function form(classes, submitted, ...content) {
  const onsubmit = async (/** @type {SubmitEvent & {target: HTMLFormElement}} */ event) => {
    const element = event.target;
    event.preventDefault();
    if (awaited.has(element)) return;
    const fields = [...new FormData(element)].map(([name, value]) => [name, String(value).trim()]);
    awaited.add(element);
    try {
      await submitted(Object.fromEntries(fields), element);
    } finally {
      awaited.delete(element);
    }
  };
  const onclick = (/** @type {MouseEvent} */ event) => {
    if (isRepeat(event) && event.target instanceof HTMLButtonElement) event.preventDefault();
  };
  return h(`form.${classes}`, { onsubmit, onclick, autocomplete: "off", spellcheck: "false" }, content);
}

/**
 * It shows `value`, whatever was picked, until the page is drawn with another.
 * @param {string} label
 * @param {string[][]} options Each a value and its text.
 * @param {string} value
 * @param {(value: string) => void} picked
 */
export function picker(label, options, value, picked) {
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
    const wanted = target.value;
    target.value = value;
    picked(wanted);
  };
  return h(
    "select",
    { "aria-label": label, title: label, onchange },
    options.map(([each, text]) => h("option", { key: each, value: each, selected: each === value }, text)),
  );
}

/** @param {string} label @param {Record<string, any>} props */
export function field(label, props) {
  return h("label.field", h("span", label), h("input", props));
}

/** @param {number} share */
function percent(share) {
  return `${Math.round(Math.min(Math.max(share || 0, 0), 1) * 1000) / 10}%`;
}

/**
 * Fills from `from` to `to`, each from 0 to 1.
 * @param {number} to
 * @param {{tone?: string, from?: number, mark?: number}} [look]
 */
export function bar(to, { tone, from = 0, mark } = {}) {
  return h(
    "span.bar",
    { classes: tone, "aria-hidden": true },
    h("span.fill", { style: { left: percent(Math.min(from, to)), width: percent(Math.abs(to - from)) } }),
    mark !== undefined && h("span.mark", { style: { left: percent(mark) } }),
  );
}

/** @param {...Content} content */
export function note(...content) {
  return h("p.note", content);
}

/** @param {Error} error */
export function complaint(error) {
  return h("p.complaint", { role: "alert" }, error.message);
}

/**
 * @template T
 * @param {Reading<T>} reading
 * @param {(data: T) => Content} view
 * @returns {Content}
 */
export function once(reading, view) {
  if (reading.data !== undefined) return view(reading.data);
  return reading.error ? complaint(reading.error) : h("p.note.waiting", "Loading…");
}

/**
 * @param {string} label
 * @param {string[]} headings
 * @param {Content[][]} rows
 * @param {number} [most]
 */
export function table(label, headings, rows, most = 300) {
  return [
    h(
      "table",
      { "aria-label": label },
      h(
        "thead",
        h(
          "tr",
          headings.map((heading) => h("th", { scope: "col" }, heading)),
        ),
      ),
      h(
        "tbody",
        rows.slice(0, most).map((cells) =>
          h(
            "tr",
            cells.map((cell) => h("td", cell)),
          ),
        ),
      ),
    ),
    rows.length > most && note(`And ${(rows.length - most).toLocaleString("en")} more.`),
  ];
}

/**
 * Arrowheads for a drawing, as `url(#arrow-TONE)`.
 * @param {string[]} tones
 */
export function arrowheads(tones) {
  const shape = {
    viewBox: "0 0 8 8",
    refX: 7,
    refY: 4,
    markerWidth: 7,
    markerHeight: 7,
    markerUnits: "userSpaceOnUse",
  };
  return h(
    "defs",
    tones.map((tone) =>
      h(
        "marker",
        { ...shape, id: `arrow-${tone}`, orient: "auto" },
        h("path.head", { classes: tone, d: "M0 0L8 4L0 8z" }),
      ),
    ),
  );
}
