// A decider's account, as a tree with its active path. Parts that the decision did not reach come from the outline.

import { observations } from "./condition.js";
import { h } from "./dom.js";
import { redraw } from "./live.js";
import { machine } from "./machine.js";
import { bar, icon, note, status } from "./widgets.js";
import { deed, mentionsWords, plain } from "./words.js";

/** @import {Content} from "./dom.js" */
/** @import {PackOutline} from "./outline.js" */
/** @import {Status} from "./widgets.js" */
/** @typedef {{subject: Subject, outline: PackOutline, wanted: string}} Context */
/**
 * @typedef {Omit<Trace, "children"> & {shape?: Shape, isReached: boolean, place: string, children: Branch[]}} Branch
 */

const mostChildren = 100;
/** The figures that are drawn as bars. */
const scores = ["score", "visits"];
/** What goes without saying, under the decider that it belongs to. */
const plainKinds = new Set(["rule", "option", "duty", "gesture", "row", "step", "consideration", "action"]);

/**
 * Where the reader has overruled the usual.
 * @type {Map<string, boolean>}
 */
const isOpenAt = new Map();

/**
 * @param {Trace | undefined} trace
 * @param {Shape | undefined} given
 * @param {string} place
 * @param {PackOutline} outline
 * @returns {Branch}
 */
function merge(trace, given, place, outline) {
  const shape = given ?? (trace && outline.deciderOf(trace));
  const left = [...(trace?.children ?? [])];
  const pairs = (shape?.children ?? []).map((part) => {
    const index = left.findIndex((child) => child.name === part.name && child.kind !== "transition");
    return { child: index < 0 ? undefined : left.splice(index, 1)[0], part };
  });
  const children = [...left.map((child) => ({ child, part: undefined })), ...pairs].map(({ child, part }) =>
    merge(child, part, `${place}/${(child ?? part)?.name}`, outline),
  );
  return {
    kind: shape?.kind ?? "",
    name: shape?.name ?? "",
    ...trace,
    shape,
    isReached: Boolean(trace),
    place,
    children,
  };
}

/**
 * Keeps what mentions `wanted` or could lead to it, and the way there.
 * @param {Branch} branch
 * @param {Context} context
 * @returns {Branch[]}
 */
function prune(branch, context) {
  const { name, shape, condition, options = [] } = branch;
  const own = [name, shape?.do, condition, ...(branch.children.length > 0 ? [] : options.map(deed))].join(" ");
  if (mentionsWords(own, context.wanted)) return [branch];
  const children = branch.children.flatMap((child) => prune(child, context));
  const couldLead =
    branch.children.length === 0 && shape && mentionsWords(context.outline.reach(shape), context.wanted);
  return children.length > 0 || couldLead ? [{ ...branch, children }] : [];
}

/** @param {Branch} branch @returns {Status} */
function statusOf({ chosen, condition, reason, isReached, kind }) {
  if (chosen) return ["good", "play", "active"];
  if (condition) return ["bad", "no", "failed"];
  if (reason) return ["warn", "minus", "passed over"];
  return ["calm", "ring", !isReached ? "not reached" : kind === "step" ? "planned" : "not chosen"];
}

/** @param {Branch} branch */
function scoreOf({ figures = {} }) {
  const value = scores.map((name) => figures[name]).find((one) => one !== undefined);
  return typeof value === "number" ? value : undefined;
}

/**
 * What a full bar stands for among a decider's own parts.
 * @param {Branch} branch
 * @returns {number}
 */
function bestScore(branch) {
  return branch.children.reduce((best, child) => Math.max(best, scoreOf(child) ?? bestScore(child)), 0);
}

/** @param {Branch} branch */
function orderOf({ options = [], shape, children, name }) {
  const hands = children.some((child) => child.isReached && !["row", "consideration"].includes(child.kind));
  const order =
    options.length > 0 && !hands ? deed(options[0]) : (shape?.do ?? (shape?.use && !hands && `use ${shape.use}`));
  return order && order !== name && h("code.order", order);
}

/**
 * An option that is folded shows the best of its rows.
 * @param {Branch} branch
 * @param {number} scale
 * @param {boolean} isOpen
 */
function figuresOf(branch, scale, isOpen) {
  const score = branch.kind === "option" && !isOpen && branch.children.length > 0 ? bestScore(branch) : scoreOf(branch);
  const full = branch.kind === "consideration" ? 1 : scale;
  const others = Object.entries(branch.figures ?? {}).filter(([name]) => name !== "active" && name !== "score");
  return [
    others.map(([name, value]) =>
      h("span.aside", name.startsWith("$") ? `${name} = ` : `${name} `, h("b", plain(value))),
    ),
    score !== undefined &&
      h(
        "span.score",
        bar(score / full, { tone: branch.chosen ? "good" : "accent" }),
        branch.figures?.visits === undefined && h("span.figure", plain(score)),
      ),
  ];
}

/**
 * @param {Branch} branch
 * @param {Context} context
 * @param {{scale: number, depth: number, step: number}} standing
 * @returns {Content}
 */
function branchRow(branch, context, { scale, depth, step }) {
  const { name, kind, place, children, condition, saw = [], reason, shape } = branch;
  const isUsuallyOpen =
    depth === 0 || Boolean(context.wanted || branch.chosen) || (depth < 3 && children.some((child) => child.isReached));
  const isOpen = children.length > 0 && (isOpenAt.get(place) ?? isUsuallyOpen);
  const onclick = () => {
    isOpenAt.set(place, !isOpen);
    redraw();
  };
  const inner = kind === "utility" || kind === "search" ? bestScore(branch) : scale;
  const firstStep = children.findIndex((child) => child.kind === "step");
  return h(
    "li.branch",
    { key: name, classes: branch.chosen ? "active" : !branch.isReached && "skipped", "data-name": name },
    h(
      "div.head",
      status(statusOf(branch), kind === "step" && h("b", step)),
      children.length > 0
        ? h("button.name", { type: "button", "aria-expanded": isOpen, onclick }, name, icon("fold"))
        : h("span.name", name),
      !plainKinds.has(kind) && kind !== name && h("span.kind", kind.replace("_", " ")),
      orderOf(branch),
      figuresOf(branch, scale, isOpen),
    ),
    condition && h("div.failure", h("code", condition), observations(saw, place, context)),
    reason && h("p.reason", reason),
    isOpen && kind === "states" && shape && !context.wanted && machine(shape, branch),
    isOpen &&
      h(
        "ul",
        children
          .slice(0, mostChildren)
          .map((child, index) =>
            branchRow(child, context, { scale: inner, depth: depth + 1, step: index - firstStep + 1 }),
          ),
        children.length > mostChildren &&
          h("li.dim", `And ${children.length - mostChildren} more: search to find one.`),
      ),
  );
}

/** @param {Trace} trace @param {Context} context */
export function account(trace, context) {
  const whole = merge(trace, undefined, trace.name, context.outline);
  const [root] = context.wanted ? prune(whole, context) : [whole];
  if (!root) return note(`Nothing on this layer mentions “${context.wanted}”.`);
  return h("ul.account", branchRow(root, context, { scale: 1, depth: 0, step: 0 }));
}
