// A decision's trace laid over the outline of its deciders, so that the parts which it did not reach are there too.

import { deed, mentionsWords } from "./words.js";

/** @import {PackOutline} from "./outline.js" */
/**
 * @typedef {Omit<Trace, "children"> & {shape?: Shape, isReached: boolean, place: string, children: Branch[]}} Branch
 */

/**
 * The parts of a shape, as a trace has them: a machine's own transitions stand in a state called `any`.
 * @param {Shape} shape
 * @returns {Shape[]}
 */
function partsOf({ kind, children = [], transitions = [] }) {
  if (kind === "states" && transitions.length > 0) return [{ kind: "state", name: "any", transitions }, ...children];
  return [...transitions.map((arrow) => ({ kind: "transition", ...arrow })), ...children];
}

/**
 * The action that a step or a move takes. Its name may have values after it, as in `pick ($bush = b1)`.
 * @param {{kind: string, name: string}} trace
 * @param {Shape} [decider]
 */
function actionOf({ kind, name }, decider) {
  if (!["step", "move", "action"].includes(kind) || !["plan", "search"].includes(decider?.kind ?? "")) return undefined;
  return decider?.children?.find(
    (part) => part.kind === "action" && (name === part.name || name.startsWith(`${part.name} ($`)),
  );
}

/**
 * A plan lists its goals. The actions that it says nothing of are put by, under one heading.
 * @param {Branch} plan
 */
function withSpareActionsFolded(plan) {
  const goals = plan.children.filter((child) => child.kind !== "action");
  const used = new Set();
  const visit = (/** @type {Branch} */ branch) => {
    if (branch.kind === "step" || branch.kind === "action") used.add(branch.shape);
    else branch.children.forEach(visit);
  };
  goals.forEach(visit);
  const children = plan.children.filter((child) => child.kind === "action" && !used.has(child.shape));
  const spare = { kind: "spare", name: "other actions", isReached: false, place: `${plan.place}//`, children };
  return { ...plan, children: children.length > 0 ? [...goals, spare] : goals };
}

/**
 * @param {Trace | undefined} trace
 * @param {Shape | undefined} given
 * @param {{place: string, outline: PackOutline, decider?: Shape}} around
 * @returns {Branch}
 */
function merge(trace, given, { place, outline, decider }) {
  const own = trace && !given ? outline.deciderOf(trace) : undefined;
  const shape = given ?? own ?? (trace && actionOf(trace, decider));
  const left = [...(trace?.children ?? [])];
  const pairs = (shape ? partsOf(shape) : []).map((part) => {
    const index = left.findIndex((child) => child.name === part.name && child.kind === part.kind);
    return { child: index < 0 ? undefined : left.splice(index, 1)[0], part };
  });
  // The trace does not keep which way a step took that was finished on an earlier turn.
  const parts = trace?.status === "done" && !trace.children ? [] : pairs;
  const children = [...left.map((child) => ({ child, part: undefined })), ...parts].map(({ child, part }) =>
    merge(child, part, { place: `${place}/${(child ?? part)?.name}`, outline, decider: own ?? decider }),
  );
  const branch = { kind: shape?.kind ?? "", name: shape?.name ?? "", ...trace, shape, place, children };
  const whole = { ...branch, isReached: Boolean(trace) };
  if (branch.kind === "search") children.sort((a, b) => bestScore(b) - bestScore(a));
  return branch.kind === "plan" ? withSpareActionsFolded(whole) : whole;
}

/** @param {Trace} trace @param {PackOutline} outline */
export function branchesOf(trace, outline) {
  return merge(trace, undefined, { place: trace.name, outline });
}

/**
 * Keeps what mentions `wanted` or could lead to it, and the way there.
 * @param {Branch} branch
 * @param {string} wanted
 * @param {PackOutline} outline
 * @returns {Branch[]}
 */
export function prune(branch, wanted, outline) {
  const { name, kind, shape, condition, held = [], options = [] } = branch;
  const conditions = [condition, ...held.map((each) => each.condition)];
  const deeds = branch.children.length > 0 ? [] : options.map((option) => deed(option));
  const own = kind === "spare" ? "" : [name, shape?.do, shape?.to, shape?.trigger, ...conditions, ...deeds].join(" ");
  if (mentionsWords(own, wanted)) return [branch];
  const children = branch.children.flatMap((child) => prune(child, wanted, outline));
  if (children.length > 0) return [{ ...branch, children }];
  // It may use a decider that was not asked, so that what it leads to is not among its children.
  return shape && mentionsWords(outline.reach(shape), wanted) ? [branch] : [];
}

/**
 * The figure that is drawn as a bar.
 * @param {Branch} branch
 */
export function scoreOf({ figures = {} }) {
  const value = figures.score ?? figures.visits;
  return typeof value === "number" ? value : undefined;
}

/**
 * Its own, or else the best among its parts.
 * @param {Branch} branch
 * @returns {number}
 */
export function bestScore(branch) {
  return scoreOf(branch) ?? branch.children.reduce((best, child) => Math.max(best, bestScore(child)), 0);
}
