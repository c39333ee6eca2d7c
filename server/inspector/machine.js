// A state machine, drawn as nested boxes with its transitions as arcs beside them.

import { h } from "./dom.js";
import { arrowheads } from "./widgets.js";
import { cut } from "./words.js";

/** @import {Branch} from "./trace.js" */
/** @typedef {{shape: Shape, depth: number, top: number, bottom: number, isActive: boolean}} Box */

const [width, boxWidth, rowHeight, gap, inset] = [400, 190, 24, 6, 10];

/** @param {Shape} root @param {string[]} active The names of the active states. */
function layOut(root, active) {
  /** @type {Box[]} */
  const boxes = [];
  let y = 1;
  const add = (/** @type {Shape} */ shape, /** @type {number} */ depth) => {
    const box = { shape, depth, top: y, bottom: 0, isActive: active.includes(shape.name) };
    boxes.push(box);
    y += rowHeight;
    for (const child of shape.children ?? []) add(child, depth + 1);
    box.bottom = y;
    y += gap;
  };
  if (root.transitions?.length) add({ kind: "any", name: "any state", transitions: root.transitions }, 0);
  for (const state of root.children ?? []) add(state, 0);
  return { boxes, height: y };
}

/** @param {Box} box */
function rightOf(box) {
  return boxWidth - box.depth * inset;
}

/**
 * Those that go down bulge further than those that come back, so that a pair stays apart.
 * @param {Box} from
 * @param {Box} to
 * @param {string} name
 */
function arc(from, to, name) {
  const [start, end] = [from.top + rowHeight / 2 + 4, to.top + rowHeight / 2 - 4];
  const bulge = boxWidth + Math.min(30 + Math.abs(end - start) * (end > start ? 0.8 : 0.6), width - boxWidth + 40);
  const tone = from.isActive || from.shape.kind === "any" ? "accent" : "faint";
  const d = `M${rightOf(from)} ${start}C${bulge} ${start} ${bulge} ${end} ${rightOf(to) + 1} ${end}`;
  return h(
    "path.edge",
    { classes: tone, d, "marker-end": `url(#arrow-${tone})` },
    h("title", `${from.shape.name}: ${name}`),
  );
}

/** @param {Shape} root @param {Branch} branch */
export function machine(root, branch) {
  const { boxes, height } = layOut(root, String(branch.figures?.active ?? "").split("/"));
  const arcs = boxes.flatMap((from) =>
    (from.shape.transitions ?? []).map(({ name, to }) => {
      const target = boxes.find((box) => box.shape.name === to);
      return target && arc(from, target, name);
    }),
  );
  const label = `The states of ${root.name}. Active: ${branch.figures?.active ?? "none"}`;
  return h(
    "svg.drawing.machine",
    { viewBox: `0 0 ${width} ${height}`, width, role: "img", "aria-label": label },
    arrowheads(["accent", "faint"]),
    boxes.map((box) => {
      const x = 1 + box.depth * inset;
      return h(
        "g.box",
        { classes: box.isActive ? "active" : box.shape.kind },
        h("rect", { x, y: box.top, width: Math.max(rightOf(box) - x, 10), height: box.bottom - box.top, rx: 6 }),
        h("text", { x: x + 9, y: box.top + rowHeight / 2 }, cut(box.shape.name, 24 - 3 * box.depth)),
      );
    }),
    arcs.toSorted((a, b) => Number(a?.props.classes === "accent") - Number(b?.props.classes === "accent")),
  );
}
