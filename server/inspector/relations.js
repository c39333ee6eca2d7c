// How minds stand with each other, as a graph. Any belief that gives a number for another will do.

import { h } from "./dom.js";
import { live, redraw } from "./live.js";
import { namingFor } from "./names.js";
import { amend, chosen, linkTo } from "./place.js";
import { arrowheads, bar, complaint, field, form, linkButton, note, table } from "./widgets.js";
import { counted, cut, nameOf, signed, takeApart, unquoted } from "./words.js";

/** @import {Reading} from "./live.js" */
/** @import {Naming} from "./words.js" */
/** @typedef {{from: string, to: string, value: number}} Tie */

const usualBelief = "Closeness($who)";
/** In a larger world, the graph is of the chosen mind and its strongest ties. */
const mostNodes = 30;
/** Of the ties between the others that are above 0, those are drawn that are as strong as the one in this place. */
const mostEdges = 70;
const [width, height, radius] = [520, 350, 140];

let drawsAll = false;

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
    to: unquoted(takeApart(name).args.at(open) ?? ""),
    value: value === "True" ? 1 : Number(value),
  }));
  return { data: ties?.filter((tie) => tie.to !== id && Number.isFinite(tie.value)), error };
}

/** @param {Tie} a @param {Tie} b */
function strongestFirst(a, b) {
  return Math.abs(b.value) - Math.abs(a.value);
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
 * Ties of equal strength are all drawn, or none is.
 * @param {Tie[]} ties
 * @param {string} own The id of the chosen mind.
 */
function worthDrawing(ties, own) {
  const isCrowd = (/** @type {Tie} */ { from, value }) => from !== own && value > 0;
  const strengths = ties.filter(isCrowd).map((tie) => tie.value);
  const least = strengths.sort((a, b) => b - a)[mostEdges - 1] ?? 0;
  return ties.filter((tie) => !isCrowd(tie) || tie.value >= least);
}

/**
 * @param {Subject} subject
 * @param {string[]} ids
 * @param {Tie[]} ties
 * @param {{strongest: number, named: Naming}} look
 */
function graph({ glance, overview }, ids, ties, { strongest, named }) {
  const angles = new Map(ids.map((id, index) => [id, (2 * Math.PI * (index + 0.5)) / ids.length]));
  /** @returns {Point} */
  const placeOf = (/** @type {string} */ id, out = radius) => [
    out * Math.sin(angles.get(id) ?? 0),
    -out * Math.cos(angles.get(id) ?? 0),
  ];
  const edge = (/** @type {Tie} */ { from, to, value }) => {
    const [isOwn, tone, share] = [from === glance.id, value < 0 ? "bad" : "good", Math.abs(value) / strongest];
    return h(
      "path.edge",
      {
        classes: tone,
        d: curve(placeOf(from), placeOf(to)),
        "marker-end": `url(#arrow-${tone})`,
        "stroke-width": 0.5 + (isOwn ? 2.5 : 1.25) * share,
        opacity: isOwn ? 1 : 0.3,
      },
      h("title", `${named(from)} → ${named(to)}: ${signed(value)}`),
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
      h("text", { x, y, "text-anchor": anchor }, cut(named(id), 16)),
      h("title", named(id)),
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

/**
 * Says what the graph leaves out.
 * @param {{drawn: number, weak: number, outside: number}} ties
 * @param {string} whose
 */
function caption({ drawn, weak, outside }, whose) {
  const flip = () => {
    drawsAll = !drawsAll;
    redraw();
  };
  return note(
    `Drawn: ${drawn} of the ${counted(drawsAll ? drawn : drawn + weak, "tie")} ${whose}. ` +
      "Green is above 0, and red below.",
    outside > 0 && ` Not drawn: ${counted(outside, "tie")} to those for whom there is no room.`,
    weak > 0 && [" ", linkButton(`${drawsAll ? "Hide" : "Also draw"} the ${weak} weakest`, flip)],
  );
}

/**
 * @param {Tie[]} own
 * @param {(id: string) => Tie[] | undefined} tiesFrom Nothing for one whose ties are not known.
 * @param {{name: string, strongest: number, named: Naming}} look
 */
function tieTable(own, tiesFrom, { name, strongest, named }) {
  const cell = (/** @type {Tie} */ { value }) =>
    h(
      "span.score",
      bar(0.5 + value / strongest / 2, { from: 0.5, mark: 0.5, tone: value < 0 ? "bad" : "good" }),
      h("span.figure", signed(value)),
    );
  const row = (/** @type {Tie} */ tie) => {
    const theirs = tiesFrom(tie.to);
    const back = theirs?.find(({ to }) => to === tie.from);
    return [named(tie.to), cell(tie), back ? cell(back) : h("span.dim", theirs ? "none" : "not known")];
  };
  return table("Ties", ["With", `${name}'s side`, "Their side"], own.map(row));
}

/** @param {Subject} subject @param {string} belief @param {Tie[]} own The strongest first. */
function society(subject, belief, own) {
  const { glance, overview } = subject;
  const isSmall = overview.minds.length <= mostNodes;
  const near = new Set([glance.id, ...(isSmall ? overview.minds.map((mind) => mind.id) : [])]);
  const makeRoomFor = (/** @type {Tie[]} */ ties) => {
    for (const { to } of ties) if (near.size < mostNodes + (isSmall ? 5 : 0)) near.add(to);
  };
  makeRoomFor(own);
  const asked = overview.minds.filter((mind) => near.has(mind.id));
  const byMind = new Map(asked.map(({ id }) => [id, tiesOf(subject, id, belief).data]));
  if ([...byMind.values()].every((ties) => ties?.length === 0)) {
    const who = isSmall ? "No mind here has a" : `${nameOf(glance)} has no`;
    return note(`${who} number for ${belief}. With common/relationships, a pack keeps ${usualBelief}.`);
  }
  const all = [...byMind.values()].flatMap((ties) => ties ?? []).filter((tie) => tie.value !== 0);
  if (isSmall) makeRoomFor(all.toSorted(strongestFirst));
  const inside = all.filter((tie) => near.has(tie.to));
  const strong = worthDrawing(inside, glance.id);
  const drawn = drawsAll ? inside : strong;
  const strongest = all.reduce((most, tie) => Math.max(most, Math.abs(tie.value)), 0) || 1;
  const look = { name: nameOf(glance), strongest, named: namingFor(subject) };
  return [
    graph(subject, [...near].sort(), drawn, look),
    caption(
      { drawn: drawn.length, weak: inside.length - strong.length, outside: all.length - inside.length },
      isSmall ? "in this world" : `among ${look.name} and those it has the strongest ties to`,
    ),
    own.length > 0 && tieTable(own, (id) => byMind.get(id), look),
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
    data ? society(subject, belief, data.toSorted(strongestFirst)) : error && complaint(error),
  ];
}
