// A state machine, drawn as nested boxes. Each transition has a line in its state, from which its arrow sets out, so
// that no two labels can meet.

import { h } from "./dom.js";
import { arrowheads } from "./widgets.js";
import { cut } from "./words.js";

/** @import {Branch} from "./branches.js" */
/** @typedef {{shape: Shape, depth: number, top: number, bottom: number, isActive: boolean}} Box */

const [width, boxWidth, rowHeight, lineHeight, gap, inset, letterWidth] = [400, 310, 24, 16, 6, 10, 5.8];

/**
 * @param {Branch} branch
 * @returns {string[]} The names of the states on the active path, from the top down.
 */
function activeStates(branch) {
  const inner = branch.children.find((child) => child.kind === "state" && child.chosen);
  return inner ? [inner.name, ...activeStates(inner)] : [];
}

/** @param {Shape} root @param {string[]} active */
function layOut(root, active) {
  /** @type {Box[]} */
  const boxes = [];
  let y = 1;
  const add = (/** @type {Shape} */ shape, /** @type {number} */ depth) => {
    const box = { shape, depth, top: y, bottom: 0, isActive: active.includes(shape.name) };
    boxes.push(box);
    y += rowHeight + (shape.transitions?.length ? shape.transitions.length * lineHeight + 3 : 0);
    for (const child of shape.children ?? []) add(child, depth + 1);
    box.bottom = y;
    y += gap;
  };
  if (root.transitions?.length) add({ kind: "any", name: "any state", transitions: root.transitions }, 0);
  for (const state of root.children ?? []) add(state, 0);
  const targets = new Set(boxes.flatMap((box) => box.shape.transitions ?? []).map((arrow) => arrow.to));
  for (const name of ["succeed", "fail"]) if (targets.has(name)) add({ kind: "end", name }, 0);
  return { boxes, targets: boxes.filter((box) => targets.has(box.shape.name)), height: y };
}

/** @param {Box} box */
function leftOf(box) {
  return 1 + box.depth * inset;
}

/** @param {Box} box */
function rightOf(box) {
  return boxWidth - box.depth * inset;
}

/** @param {Box} box @param {number} index */
function heightOfLine(box, index) {
  return box.top + rowHeight + (index + 0.4) * lineHeight;
}

/** @param {Box} box */
function stateBox(box) {
  const [x, room] = [leftOf(box), Math.max(rightOf(box) - leftOf(box), 40)];
  const letters = Math.floor((room - 16) / letterWidth);
  const label = (/** @type {Arrow} */ { to, trigger }, /** @type {number} */ index) =>
    h(
      "text.aside.trigger",
      { x: x + room - 7, y: heightOfLine(box, index), "text-anchor": "end" },
      h("title", `To ${to}: ${trigger}`),
      `${cut(trigger, Math.max(letters - Math.min(to.length, 16) - 3, 4))} → ${cut(to, 16)}`,
    );
  return h(
    "g.box",
    { classes: box.isActive ? "active" : box.shape.kind },
    h("rect", { x, y: box.top, width: room, height: box.bottom - box.top, rx: 6 }),
    h("text.title", { x: x + 9, y: box.top + rowHeight / 2 }, cut(box.shape.name, letters - 8)),
    box.shape.transitions?.map(label),
  );
}

/**
 * All the arrows to one state share a lane.
 * @param {Box} from
 * @param {Box[]} targets
 * @param {boolean} isRunning
 */
function arrowsFrom(from, targets, isRunning) {
  const tone = from.isActive || (isRunning && from.shape.kind === "any") ? "accent" : "faint";
  const spacing = Math.min((width - boxWidth - 20) / targets.length, 14);
  return (from.shape.transitions ?? []).map(({ to, trigger }, index) => {
    const lane = targets.findIndex((box) => box.shape.name === to);
    const [target, x] = [targets[lane], boxWidth + 16 + lane * spacing];
    const [start, end] = [heightOfLine(from, index), target.top + rowHeight / 2];
    const d = `M${rightOf(from)} ${start}H${x}V${end}H${rightOf(target) + 1}`;
    const title = h("title", `From ${from.shape.name} to ${to}: ${trigger}`);
    return h("path.edge", { classes: tone, d, "marker-end": `url(#arrow-${tone})` }, title);
  });
}

/** @param {Shape} root @param {Branch} branch */
export function machine(root, branch) {
  const active = activeStates(branch);
  const { boxes, targets, height } = layOut(root, active);
  const arrows = boxes.flatMap((from) => arrowsFrom(from, targets, active.length > 0));
  const label = `The states of ${root.name}. Active: ${active.join("/") || "none"}`;
  return h(
    "svg.drawing.machine",
    { viewBox: `0 0 ${width} ${height}`, width, role: "img", "aria-label": label },
    arrowheads(["accent", "faint"]),
    boxes.map(stateBox),
    arrows.toSorted((a, b) => Number(a.props.classes === "accent") - Number(b.props.classes === "accent")),
  );
}
