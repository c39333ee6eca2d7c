// The deeds that minds know of, and the path that word of one took.

import { h } from "./dom.js";
import { live } from "./live.js";
import { chosen, linkTo } from "./place.js";
import { arrowheads, note, once } from "./widgets.js";
import { ago, counted, cut, happening } from "./words.js";

/** @typedef {{rumour: Rumour, depth: number, y: number, teller?: Spot}} Spot */

const [columnWidth, boxWidth, rowHeight] = [128, 100, 28];
const mostOccasions = 30;
const mostKnowers = 300;

/**
 * Witnesses in the first column, and each listener beside its teller.
 * @param {Rumour[]} rumours
 */
function layOut(rumours) {
  const knowers = new Set(rumours.map((rumour) => rumour.mind));
  /** @type {Spot[]} */
  const spots = [];
  let rows = 0;
  const add = (/** @type {Rumour} */ rumour, /** @type {Spot | undefined} */ teller) => {
    const spot = { rumour, teller, depth: teller ? teller.depth + 1 : 0, y: (rows + 1) * rowHeight };
    spots.push(spot);
    const listeners = rumours.filter((one) => one.teller === rumour.mind);
    if (listeners.length === 0) rows += 1;
    for (const listener of listeners) add(listener, spot);
  };
  for (const rumour of rumours) if (!rumour.teller || !knowers.has(rumour.teller)) add(rumour, undefined);
  return { spots, height: (rows + 1) * rowHeight };
}

/** @param {Rumour[]} rumours Of one occasion, the first to know first. @param {string} mind */
function path(rumours, mind) {
  const { spots, height } = layOut(rumours.slice(0, mostKnowers));
  const onTheWay = new Set();
  for (let spot = spots.find((one) => one.rumour.mind === mind); spot; spot = spot.teller) onTheWay.add(spot);
  const depths = [...new Set(spots.map((spot) => spot.depth))];
  const width = depths.length * columnWidth - (columnWidth - boxWidth) + 2;
  const edge = (/** @type {Spot} */ spot) => {
    if (!spot.teller) return null;
    const [x, tone] = [spot.depth * columnWidth, onTheWay.has(spot) ? "accent" : "faint"];
    const d = `M${x - columnWidth + boxWidth + 1} ${spot.teller.y + 11}h10V${spot.y + 11}H${x}`;
    return h("path.edge", { classes: tone, d, "marker-end": `url(#arrow-${tone})` });
  };
  const box = (/** @type {Spot} */ { rumour, depth, y }) => {
    const x = depth * columnWidth + 1;
    const how = rumour.teller ? `was told by ${rumour.teller}` : "saw it";
    return h(
      "a.box",
      { key: rumour.mind, classes: rumour.mind === mind && "chosen", href: linkTo({ mind: rumour.mind }) },
      h("title", `${rumour.mind} ${how}, ${ago(rumour.learned_ago)}`),
      h("rect", { x, y, width: boxWidth, height: 22, rx: 6 }),
      h("text", { x: x + 8, y: y + 11 }, cut(rumour.mind, 8)),
      h(
        "text.aside",
        { x: x + boxWidth - 6, y: y + 11, "text-anchor": "end" },
        `${Math.round(rumour.certainty * 100)}%`,
      ),
    );
  };
  return h(
    "div.wide",
    h(
      "svg.drawing.fixed",
      { viewBox: `0 0 ${width} ${height}`, width, role: "group", "aria-label": "The path of the rumour" },
      arrowheads(["accent", "faint"]),
      depths.map((depth) =>
        h(
          "text.aside",
          { x: depth * columnWidth + 1, y: 12 },
          depth === 0 ? "first to know" : counted(depth, "telling"),
        ),
      ),
      spots.toSorted((a, b) => Number(onTheWay.has(a)) - Number(onTheWay.has(b))).map(edge),
      spots.map(box),
    ),
  );
}

/** @param {Subject} subject */
export function rumoursView({ worldPath, glance }) {
  return once(live(`${worldPath}/rumours`, 1000), (/** @type {{rumours: Rumour[]}} */ { rumours }) => {
    const occasions = [...Map.groupBy(rumours, (rumour) => rumour.id).values()].sort(
      (a, b) => a[0].happened_ago - b[0].happened_ago,
    );
    if (occasions.length === 0)
      return note("No mind knows of a deed yet. A pack lists the events that count as deeds.");
    const shown = occasions.find(([first]) => first.id === chosen("rumour")) ?? occasions[0];
    const row = (/** @type {Rumour[]} */ known) =>
      h(
        "li",
        { key: known[0].id },
        h(
          "a",
          { href: linkTo({ rumour: known[0].id }), "aria-current": known === shown || undefined },
          h("span.chip", known[0].deed),
          h("code.clip", happening(known[0].event)),
          h("span.dim.end", `${ago(known[0].happened_ago)} · known to ${known.length}`),
        ),
      );
    return [
      h("h3", "Deeds, the latest first"),
      h("ul.occasions", occasions.slice(0, mostOccasions).map(row)),
      h("h3", "Who told whom, and how sure each is"),
      path(
        shown.toSorted((a, b) => b.learned_ago - a.learned_ago),
        glance.id,
      ),
      shown.length > mostKnowers && note(`These are the first ${mostKnowers} to know.`),
    ];
  });
}
