// The list of minds. Only the rows in view exist, so thousands cost no more than a dozen.

import { h } from "./dom.js";
import { redraw } from "./live.js";
import { namesOfMinds } from "./names.js";
import { amend, chosen, go } from "./place.js";
import { note, searchBox } from "./widgets.js";
import { ago, counted, deed, mentions, nameOf, signed, toneOfMood } from "./words.js";

/** In a narrow window the list lies above the map, and each mind has one line. */
const isNarrow = matchMedia("(680px <= width < 1000px)");
const rowHeight = () => (isNarrow.matches ? 26 : 48);
/** After so many real seconds, a mind's silence stands out. */
const longSilence = 10;

let filter = "";
/** The arrows have picked a mind since the filter was typed, so Enter leaves it at that. */
let hasBrowsed = false;
/** @type {HTMLElement | undefined} */
let scroller;
/**
 * The mind that was last scrolled to.
 * @type {string | undefined}
 */
let revealed;

/** @param {Glance} mind @param {Map<string, string>} names */
function activityOf({ doing: [first] }, names) {
  if (first) return first.utterance ?? deed(first, (id) => names.get(id) ?? id);
  // Within a request, a mind whose action has just ended may be yet to have its turn.
  return chosen("moment")?.includes(".") ? "between actions" : "nothing to do";
}

/**
 * Those that the filter fits, the best fit first: who is called so comes before who only speaks of them.
 * @param {Glance[]} all
 */
function found(all) {
  const wanted = filter.trim().toLowerCase();
  if (!wanted) return all;
  const rankOf = (/** @type {Glance} */ mind) => {
    const called = [nameOf(mind), mind.id].map((name) => name.toLowerCase());
    return [
      called.includes(wanted),
      called.some((name) => name.startsWith(wanted)),
      mentions(called.join(" "), wanted),
      mentions([...called, mind.character].join(" "), wanted),
      mentions([...called, mind.character, activityOf(mind, namesOfMinds(all))].join(" "), wanted),
    ].indexOf(true);
  };
  const byRank = Map.groupBy(all, rankOf);
  return [0, 1, 2, 3, 4].flatMap((rank) => byRank.get(rank) ?? []);
}

/**
 * @param {Glance} mind
 * @param {{index: number, count: number, isChosen: boolean}} standing
 * @param {Map<string, string>} names
 */
function row(mind, { index, count, isChosen }, names) {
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
      style: { top: `${index * rowHeight()}px` },
      onclick: () => go({ mind: mind.id }),
    },
    h("span.name", names.get(mind.id)),
    h("span.mood", { classes: toneOfMood(mind.mood), title: "Mood" }, h("span.dot"), signed(mind.mood)),
    h("span.activity", activityOf(mind, names)),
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
  const top = index * rowHeight();
  scroller.scrollTop = Math.max(Math.min(scroller.scrollTop, top), top + rowHeight() - scroller.clientHeight);
}

/** @param {Glance[]} all @param {string | undefined} chosenId */
export function mindsPanel(all, chosenId) {
  const minds = found(all);
  const index = minds.findIndex((mind) => mind.id === chosenId);
  if (scroller?.isConnected && index >= 0 && revealed !== chosenId) {
    revealed = chosenId;
    reveal(index);
  }
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    // Keys may come faster than the list is drawn.
    const latest = found(all);
    const at = latest.findIndex((mind) => mind.id === chosen("mind"));
    const ends = event.target === scroller ? { Home: 0, End: Infinity } : { Enter: hasBrowsed ? at : 0 };
    const steps = { ArrowDown: at + 1, ArrowUp: at - 1, PageDown: at + 10, PageUp: at - 10, ...ends };
    const next = new Map(Object.entries(steps)).get(event.key);
    if (next === undefined || latest.length === 0) return;
    event.preventDefault();
    hasBrowsed = true;
    amend({ mind: latest[Math.min(Math.max(next, 0), latest.length - 1)].id });
  };
  const mounted = (/** @type {HTMLElement} */ element) => {
    [scroller, revealed] = [element, undefined];
    redraw();
  };
  const typed = (/** @type {string} */ text) => {
    [filter, hasBrowsed, revealed] = [text, false, text ? chosenId : undefined];
    scroller?.scrollTo(0, 0);
    redraw();
  };
  const first = Math.max(Math.floor((scroller?.scrollTop ?? 0) / rowHeight()) - 5, 0);
  const inView = minds.slice(first, first + Math.ceil(innerHeight / rowHeight()) + 10);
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
        { role: "presentation", style: { height: `${minds.length * rowHeight()}px` } },
        inView.map((mind, offset) =>
          row(mind, { index: first + offset, count: minds.length, isChosen: mind.id === chosenId }, namesOfMinds(all)),
        ),
      ),
    ),
  );
}
