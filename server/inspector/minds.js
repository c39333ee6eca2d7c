// The list of minds. Only the rows in view exist, so thousands cost no more than a dozen.

import { h } from "./dom.js";
import { redraw } from "./live.js";
import { amend, go } from "./place.js";
import { note, searchBox } from "./widgets.js";
import { ago, counted, deed, mentions, nameOf, signed, toneOfMood } from "./words.js";

const rowHeight = 48;
/** After so many real seconds, a mind's silence stands out. */
const longSilence = 10;

let filter = "";
/** @type {HTMLElement | undefined} */
let scroller;
/**
 * The mind that was last scrolled to.
 * @type {string | undefined}
 */
let revealed;

/** @param {Glance} mind */
function activityOf({ doing: [first] }) {
  return first ? (first.utterance ?? deed(first)) : "nothing to do";
}

/**
 * @param {Glance} mind
 * @param {number} index
 * @param {number} count
 * @param {boolean} isChosen
 */
function row(mind, index, count, isChosen) {
  const silence = mind.silent_for;
  return h(
    "div.mind",
    {
      key: mind.id,
      id: `mind-${mind.id}`,
      role: "option",
      "aria-selected": isChosen,
      "aria-posinset": index + 1,
      "aria-setsize": count,
      style: { top: `${index * rowHeight}px` },
      onclick: () => go({ mind: mind.id }),
    },
    h("span.name", nameOf(mind)),
    h("span.mood", { classes: toneOfMood(mind.mood), title: "Mood" }, h("span.dot"), signed(mind.mood)),
    h("span.activity", activityOf(mind)),
    h(
      "span.contact",
      { classes: (silence ?? Infinity) >= longSilence && "warn", title: "Last contact" },
      silence === undefined ? "no contact" : ago(silence),
    ),
  );
}

/** @param {number} index */
function reveal(index) {
  if (!scroller) return;
  const top = index * rowHeight;
  scroller.scrollTop = Math.max(Math.min(scroller.scrollTop, top), top + rowHeight - scroller.clientHeight);
}

/** @param {Glance[]} all @param {string | undefined} chosenId */
export function mindsPanel(all, chosenId) {
  const fits = (/** @type {Glance} */ mind) =>
    mentions([mind.id, mind.name, mind.character, activityOf(mind)].join(" "), filter);
  const minds = filter ? all.filter(fits) : all;
  const index = minds.findIndex((mind) => mind.id === chosenId);
  if (scroller?.isConnected && index >= 0 && revealed !== chosenId) {
    revealed = chosenId;
    reveal(index);
  }
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const ends = event.target === scroller ? { Home: 0, End: Infinity } : { Enter: 0 };
    const steps = { ArrowDown: index + 1, ArrowUp: index - 1, PageDown: index + 10, PageUp: index - 10, ...ends };
    const next = new Map(Object.entries(steps)).get(event.key);
    if (next === undefined || minds.length === 0) return;
    event.preventDefault();
    amend({ mind: minds[Math.min(Math.max(next, 0), minds.length - 1)].id });
  };
  const mounted = (/** @type {HTMLElement} */ element) => {
    [scroller, revealed] = [element, undefined];
    redraw();
  };
  const typed = (/** @type {string} */ text) => {
    filter = text;
    scroller?.scrollTo(0, 0);
    redraw();
  };
  const first = Math.max(Math.floor((scroller?.scrollTop ?? 0) / rowHeight) - 5, 0);
  const inView = minds.slice(first, first + Math.ceil(innerHeight / rowHeight) + 10);
  return h(
    "nav.minds",
    { "aria-label": "Minds", onkeydown },
    searchBox(`Search ${counted(all.length, "mind")}`, filter, typed, { "aria-keyshortcuts": "/" }),
    minds.length === 0 && note("No mind has that name, character or action."),
    h(
      "div.scroller",
      {
        role: "listbox",
        "aria-label": "Minds",
        tabindex: 0,
        "aria-activedescendant": index >= 0 && `mind-${chosenId}`,
        onscroll: redraw,
        mounted,
      },
      h(
        "div",
        { role: "presentation", style: { height: `${minds.length * rowHeight}px` } },
        inView.map((mind, offset) => row(mind, first + offset, minds.length, mind.id === chosenId)),
      ),
    ),
  );
}
