// The deeds that minds know of, and the path that word of one took.

import { h } from "./dom.js";
import { live, redraw } from "./live.js";
import { namingFor } from "./names.js";
import { chosen, linkTo } from "./place.js";
import { arrowheads, linkButton, note, once, searchBox } from "./widgets.js";
import { ago, counted, cut, happening, mentions } from "./words.js";

/** @import {Naming} from "./words.js" */
/** @typedef {{rumour: Rumour, depth: number, y: number, teller?: Spot}} Spot */
/** @typedef {{rumours: Rumour[], next?: number}} RumourPage */

const [gap, rowHeight, letterWidth, longestName] = [28, 28, 7.2, 28];
const occasionsAtOnce = 30;
const mostKnowers = 300;
/** In a world with more, the page asks only about one mind, and then about one occasion. */
const mostRumours = 5000;

let search = "";
let mostOccasions = occasionsAtOnce;

/**
 * Witnesses in the first column, and each listener beside its teller.
 * @param {Rumour[]} rumours
 */
function layOut(rumours) {
  const knowers = new Set(rumours.map((rumour) => rumour.mind));
  const left = new Set(rumours);
  /** @type {Spot[]} */
  const spots = [];
  let rows = 0;
  const add = (/** @type {Rumour} */ rumour, /** @type {Spot | undefined} */ teller) => {
    const spot = { rumour, teller, depth: teller ? teller.depth + 1 : rumour.hops, y: (rows + 1) * rowHeight };
    spots.push(spot);
    left.delete(rumour);
    const listeners = [...left].filter((one) => one.teller === rumour.mind);
    if (listeners.length === 0) rows += 1;
    for (const listener of listeners) add(listener, spot);
  };
  for (const rumour of rumours) if (!rumour.teller || !knowers.has(rumour.teller)) add(rumour, undefined);
  // A teller may have forgotten, and been told it back.
  for (const rumour of left) add(rumour, undefined);
  return { spots, height: (rows + 1) * rowHeight };
}

/** @param {number} certainty */
function percentOf(certainty) {
  if (certainty > 0 && certainty < 0.01) return "<1%";
  return certainty > 0.99 && certainty < 1 ? ">99%" : `${Math.round(certainty * 100)}%`;
}

/** @param {Rumour[]} rumours Of one occasion, the first to know first. @param {string} mind @param {Naming} named */
function path(rumours, mind, named) {
  const { spots, height } = layOut(rumours);
  const onTheWay = new Set();
  for (let spot = spots.find((one) => one.rumour.mind === mind); spot; spot = spot.teller) onTheWay.add(spot);
  const letters = Math.min(Math.max(...rumours.map((rumour) => named(rumour.mind).length), 6), longestName);
  const boxWidth = Math.round(letters * letterWidth) + 52;
  const depths = [...new Set(spots.map((spot) => spot.depth))].sort((a, b) => a - b);
  const leftOf = (/** @type {number} */ depth) => depths.indexOf(depth) * (boxWidth + gap) + 1;
  const width = depths.length * (boxWidth + gap) - gap + 2;
  const edge = (/** @type {Spot} */ spot) => {
    if (!spot.teller) return null;
    const [x, tone] = [leftOf(spot.depth) - 1, onTheWay.has(spot) ? "accent" : "faint"];
    const d = `M${x - gap + 1} ${spot.teller.y + 11}h10V${spot.y + 11}H${x}`;
    return h("path.edge", { classes: tone, d, "marker-end": `url(#arrow-${tone})` });
  };
  const box = (/** @type {Spot} */ { rumour, depth, y }) => {
    const x = leftOf(depth);
    const how = rumour.teller ? `was told by ${named(rumour.teller)}` : "saw it";
    return h(
      "a.box",
      {
        key: rumour.mind,
        classes: rumour.mind === mind && "chosen",
        href: linkTo({ mind: rumour.mind, rumour: rumour.id }),
      },
      h("title", `${named(rumour.mind)} ${how}, ${ago(rumour.learned_ago)}`),
      h("rect", { x, y, width: boxWidth, height: 22, rx: 6 }),
      h("text", { x: x + 8, y: y + 11 }, cut(named(rumour.mind), longestName)),
      h("text.aside", { x: x + boxWidth - 6, y: y + 11, "text-anchor": "end" }, percentOf(rumour.certainty)),
    );
  };
  return h(
    "div.wide",
    h(
      "svg.drawing.fixed",
      { viewBox: `0 0 ${width} ${height}`, width, role: "group", "aria-label": "The path of the rumour" },
      arrowheads(["accent", "faint"]),
      depths.map((depth) =>
        h("text.aside", { x: leftOf(depth), y: 12 }, depth === 0 ? "saw it" : counted(depth, "telling")),
      ),
      spots.toSorted((a, b) => Number(onTheWay.has(a)) - Number(onTheWay.has(b))).map(edge),
      spots.map(box),
    ),
  );
}

/** @param {Rumour[][]} occasions @param {Rumour[] | undefined} shown @param {Naming} named @param {boolean} isWhole */
function occasionList(occasions, shown, named, isWhole) {
  const row = (/** @type {Rumour[]} */ known) => {
    const { id, deed, event, happened_ago: age } = known[0];
    const text = happening(event, named);
    return h(
      "li",
      { key: id },
      h(
        "a",
        { href: linkTo({ rumour: id }), "aria-current": known === shown || undefined, title: text },
        h("span.chip", deed),
        h("code.clip", text),
        h("span.dim.end", isWhole ? `${ago(age)} · known to ${known.length}` : ago(age)),
      ),
    );
  };
  const showMore = () => {
    mostOccasions *= 4;
    redraw();
  };
  return [
    h("ul.occasions", occasions.filter((known, index) => index < mostOccasions || known === shown).map(row)),
    occasions.length > mostOccasions &&
      note(`These are the latest ${mostOccasions} of ${occasions.length}. `, linkButton("Show more", showMore)),
  ];
}

/** @param {Subject} subject @param {RumourPage} page Of one occasion. */
function whoToldWhom(subject, { rumours, next }) {
  const knowers = rumours.toSorted((a, b) => b.learned_ago - a.learned_ago).slice(0, mostKnowers);
  const all = next === undefined ? `the ${rumours.length}` : `more than ${next}`;
  return [
    knowers.length > 0 && path(knowers, subject.glance.id, namingFor(subject)),
    rumours.length > mostKnowers &&
      note(`These are ${next === undefined ? "the first " : ""}${mostKnowers} of ${all} who know.`),
  ];
}

/** @param {Subject} subject @param {Rumour[]} rumours @param {boolean} isWhole They are all in the world. */
function gossip(subject, rumours, isWhole) {
  const named = namingFor(subject);
  const all = [...Map.groupBy(rumours, (rumour) => rumour.id).values()].sort(
    (a, b) => a[0].happened_ago - b[0].happened_ago,
  );
  const fits = (/** @type {Rumour[]} */ [{ deed, event }]) =>
    mentions(`${deed} ${event} ${happening(event, named)}`, search);
  const occasions = search ? all.filter(fits) : all;
  const shown = occasions.find(([first]) => first.id === chosen("rumour")) ?? occasions[0];
  const typed = (/** @type {string} */ text) => {
    search = text;
    redraw();
  };
  return [
    h("h3", `${counted(all.length, "deed")}, the latest first`),
    h("div.line.toolbar", searchBox("Search deeds", search, typed)),
    occasionList(occasions, shown, named, isWhole),
    shown
      ? [
          h("h3", "Who told whom, and how sure each is"),
          h("p", h("code", happening(shown[0].event, named))),
          isWhole
            ? whoToldWhom(subject, { rumours: shown })
            : once(live(`${subject.worldPath}/rumours?id=${shown[0].id}&limit=${mostRumours}`, 3000), (page) =>
                whoToldWhom(subject, page),
              ),
        ]
      : note("No deed has that in it."),
  ];
}

/** @param {Subject} subject */
function gossipOfOneMind(subject) {
  const { id } = subject.glance;
  const name = namingFor(subject)(id);
  return once(live(`${subject.worldPath}/rumours?mind=${id}`, 1000), (/** @type {RumourPage} */ { rumours }) => [
    note(`This world has too many rumours to list, so these are only the deeds that ${name} knows of.`),
    rumours.length > 0 ? gossip(subject, rumours, false) : note("There are none. Choose another mind."),
  ]);
}

/** @param {Subject} subject */
export function rumoursView(subject) {
  const route = `${subject.worldPath}/rumours?limit=${mostRumours}`;
  const isLarge = live(route).data?.next !== undefined;
  return once(live(route, isLarge ? 30_000 : 1000), (/** @type {RumourPage} */ { rumours }) => {
    if (isLarge) return gossipOfOneMind(subject);
    return rumours.length > 0
      ? gossip(subject, rumours, true)
      : note("No mind knows of a deed yet. A pack lists the events that count as deeds.");
  });
}
