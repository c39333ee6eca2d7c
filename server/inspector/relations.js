// How minds stand with each other, as a graph. Any belief that gives a number for another will do.

import { h } from "./dom.js";
import { live } from "./live.js";
import { amend, chosen, linkTo } from "./place.js";
import { arrowheads, bar, complaint, field, form, note, table } from "./widgets.js";
import { cut, nameOf, signed, takeApart } from "./words.js";

/** @import {Reading} from "./live.js" */
/** @typedef {{from: string, to: string, value: number}} Tie */

const usualBelief = "Closeness($who)";
/** In a larger world, the graph is of the chosen mind and its strongest ties. */
const mostNodes = 30;
/** Beside the chosen mind's ties, and those below 0. */
const mostEdges = 70;
const [width, height, radius] = [520, 350, 140];

/**
 * @param {Subject} subject
 * @param {string} id
 * @param {string} belief
 * @returns {Reading<Tie[]>}
 */
function tiesOf({ worldPath, glance }, id, belief) {
  /** @type {Reading<{beliefs: Belief[]}>} */
  const { data, error } = live(
    `${worldPath}/minds/${id}/beliefs?match=${encodeURIComponent(belief)}`,
    id === glance.id ? 1000 : 3000,
  );
  const open = takeApart(belief).args.findIndex((argument) => /^[$[*]/.test(argument));
  const ties = data?.beliefs.map(({ name, value }) => ({
    from: id,
    to: takeApart(name).args.at(open) ?? "",
    value: value === "True" ? 1 : Number(value),
  }));
  return { data: ties?.filter((tie) => tie.to !== id && Number.isFinite(tie.value)), error };
}

/**
 * Each bends to its own right, so that the two of a pair stay apart.
 * @param {Point} from
 * @param {Point} to
 */
function curve([x1, y1], [x2, y2]) {
  const [x, y] = [(x1 + x2) * 0.3 + (y1 - y2) * 0.06, (y1 + y2) * 0.3 + (x2 - x1) * 0.06];
  const back = 8 / (Math.hypot(x2 - x, y2 - y) || 1);
  return `M${x1} ${y1}Q${x} ${y} ${x2 + (x - x2) * back} ${y2 + (y - y2) * back}`;
}

/**
 * @param {Subject} subject
 * @param {string[]} ids
 * @param {Tie[]} ties
 * @param {number} strongest
 */
function graph({ glance, overview }, ids, ties, strongest) {
  const angles = new Map(ids.map((id, index) => [id, (2 * Math.PI * (index + 0.5)) / ids.length]));
  /** @returns {Point} */
  const placeOf = (/** @type {string} */ id, out = radius) => [
    out * Math.sin(angles.get(id) ?? 0),
    -out * Math.cos(angles.get(id) ?? 0),
  ];
  const crowdedOut = ties.map((tie) => Math.abs(tie.value)).sort((a, b) => b - a)[mostEdges] ?? 0;
  const edge = (/** @type {Tie} */ { from, to, value }) => {
    const [isOwn, tone, share] = [from === glance.id, value < 0 ? "bad" : "good", Math.abs(value) / strongest];
    if (isOwn || value < 0 ? share < 0.1 : Math.abs(value) <= crowdedOut) return null;
    return h(
      "path.edge",
      {
        classes: tone,
        d: curve(placeOf(from), placeOf(to)),
        "marker-end": `url(#arrow-${tone})`,
        "stroke-width": 0.5 + (isOwn ? 2.5 : 1.25) * share,
        opacity: isOwn ? 1 : 0.3,
      },
      h("title", `${from} → ${to}: ${signed(value)}`),
    );
  };
  const node = (/** @type {string} */ id) => {
    const mind = overview.minds.find((one) => one.id === id);
    const [[cx, cy], [x, y]] = [placeOf(id), placeOf(id, radius + 14)];
    const anchor = Math.abs(x) < 16 ? "middle" : x > 0 ? "start" : "end";
    return h(
      mind ? "a.node" : "g.node",
      { key: id, classes: id === glance.id ? "active" : !mind && "stranger", href: mind && linkTo({ mind: id }) },
      h("circle", { cx, cy, r: 5 }),
      h("text", { x, y, "text-anchor": anchor }, cut(mind ? nameOf(mind) : id, 14)),
    );
  };
  return h(
    "svg.drawing",
    { viewBox: `${-width / 2} ${-height / 2} ${width} ${height}`, role: "group", "aria-label": "Relationships" },
    arrowheads(["good", "bad"]),
    ties.toSorted((a, b) => Number(a.from === glance.id) - Number(b.from === glance.id)).map(edge),
    ids.map(node),
  );
}

/** @param {Subject} subject @param {string} belief @param {Tie[]} own The strongest first. */
function society(subject, belief, own) {
  const {
    glance,
    overview: { minds },
  } = subject;
  const isSmall = minds.length <= mostNodes;
  const near = new Set([glance.id, ...(isSmall ? minds.map((mind) => mind.id) : [])]);
  for (const tie of own) if (near.size < mostNodes + (isSmall ? 5 : 0)) near.add(tie.to);
  const ties = minds
    .filter((mind) => near.has(mind.id))
    .flatMap((mind) => tiesOf(subject, mind.id, belief).data ?? [])
    .filter((tie) => near.has(tie.to));
  if (ties.length === 0)
    return note(`No mind here has a number for ${belief}. With common/relationships, a pack keeps ${usualBelief}.`);
  const strongest = Math.max(...ties.map((tie) => Math.abs(tie.value))) || 1;
  const cell = (/** @type {Tie | undefined} */ tie) =>
    tie &&
    h(
      "span.score",
      bar(0.5 + tie.value / strongest / 2, { from: 0.5, mark: 0.5, tone: tie.value < 0 ? "bad" : "good" }),
      h("span.figure", signed(tie.value)),
    );
  return [
    graph(subject, [...near].sort(), ties, strongest),
    note(
      isSmall ? "Weak ties are left out." : `${nameOf(glance)} and its strongest ties.`,
      " Green is above 0, and red below.",
    ),
    own.length > 0 &&
      table(
        "Ties",
        ["With", `${nameOf(glance)}'s side`, "Their side"],
        own.map((tie) => [tie.to, cell(tie), cell(ties.find(({ from, to }) => from === tie.to && to === tie.from))]),
      ),
  ];
}

/** @param {Subject} subject */
export function relationsView(subject) {
  const belief = chosen("tie") ?? usualBelief;
  // A link can name the belief, and the server would work it out on a copy of the mind, so no Tell can come of it.
  const { data, error } = tiesOf(subject, subject.glance.id, belief);
  return [
    form(
      "line",
      ({ tie }) => amend({ tie }),
      field("Belief", { name: "tie", value: belief, classes: "code", list: "ties", size: 28 }),
      h(
        "datalist",
        { id: "ties" },
        [usualBelief, "Reputation($who)", "SI($who)"].map((value) => h("option", { value })),
      ),
      h("button", "Draw"),
    ),
    data
      ? society(
          subject,
          belief,
          data.toSorted((a, b) => Math.abs(b.value) - Math.abs(a.value)),
        )
      : error && complaint(error),
  ];
}
