// A decider's account, as a tree with its active path.

import { bestScore, branchesOf, prune, scoreOf } from "./branches.js";
import { observations } from "./condition.js";
import { h } from "./dom.js";
import { redraw } from "./live.js";
import { machine } from "./machine.js";
import { bar, icon, status } from "./widgets.js";
import { deed, exact, plain } from "./words.js";

/** @import {Branch} from "./branches.js" */
/** @import {Content} from "./dom.js" */
/** @import {PackOutline} from "./outline.js" */
/** @import {Status} from "./widgets.js" */
/** @typedef {{subject: Subject, outline: PackOutline, wanted: string}} Context */

const mostChildren = 100;
/** What goes without saying, under the decider that it belongs to. */
const plainKinds = new Set("rule option duty gesture row step move consideration action use spare".split(" "));
const doneAs = new Map([
  ["condition", "holds"],
  ["transition", "taken"],
  ["goal", "met"],
]);

/**
 * Where the reader has overruled the usual.
 * @type {Map<string, boolean>}
 */
const isOpenAt = new Map();

/** @param {Branch} branch @returns {Status} */
function statusOf({ chosen, status: standing, condition, reason, isReached, kind, options }) {
  if (chosen) return ["good", "play", "active"];
  if (standing === "under_way") return ["calm", "pause", "under way, beside the active path"];
  if (condition) return ["bad", "no", "failed"];
  if (standing === "done") return ["calm", "yes", doneAs.get(kind) ?? "done"];
  if (reason) return ["warn", "minus", "passed over"];
  if (!isReached) return ["calm", "ring", "not reached"];
  return ["calm", "ring", kind === "step" ? "planned" : options ? "possible, but not chosen" : "not chosen"];
}

/**
 * Why a part is not active, where the decision had no need to say.
 * @param {Branch} branch
 * @param {Branch} [parent]
 */
function remarkOn({ kind, name, chosen, condition, isReached, children }, parent) {
  if (kind === "spare") return "no plan that is being followed needs them";
  if (kind !== "state" || name === "any" || chosen || condition || !parent?.chosen) return undefined;
  if (children.some((child) => child.kind === "transition" && child.status === "done")) return "it has just been left";
  return isReached ? undefined : "no transition to it is due";
}

/** @param {Branch} branch */
function orderOf({ options = [], shape, children, name }) {
  const hands = children.some((child) => child.isReached && !["row", "consideration"].includes(child.kind));
  const order =
    options.length > 0 && !hands ? deed(options[0]) : (shape?.do ?? (shape?.use && !hands && `use ${shape.use}`));
  return order && order !== name && h("code.order", order);
}

/**
 * A part that is folded shows the best of its rows or moves.
 * @param {Branch} branch
 * @param {number} scale
 * @param {boolean} isOpen
 * @returns {Content}
 */
function figuresOf(branch, scale, isOpen) {
  const [best] = branch.children
    .filter((child) => ["row", "move"].includes(child.kind))
    .sort((a, b) => bestScore(b) - bestScore(a));
  if (!isOpen && best && scoreOf(best) !== undefined) return figuresOf(best, scale, true);
  const score = scoreOf(branch);
  const full = branch.kind === "consideration" ? 1 : scale;
  const others = Object.entries(branch.figures ?? {}).filter(([name]) => name !== "active" && name !== "score");
  const figure = (/** @type {[string, string | number | boolean]} */ [name, value]) => {
    if (name === "kept") return h("span.aside", "kept from an earlier decision");
    if (name === "marked down from") return h("span.chip.warn", `marked down from ${plain(value)}, against dithering`);
    const isValue = name.startsWith("$") || name === "input";
    return h("span.aside", name.startsWith("$") ? `${name} = ` : `${name} `, h("b", (isValue ? exact : plain)(value)));
  };
  return [
    others.map(figure),
    score !== undefined &&
      h(
        "span.score",
        bar(score / full, { tone: branch.chosen ? "good" : "accent" }),
        branch.figures?.visits === undefined && h("span.figure", plain(score)),
      ),
  ];
}

/**
 * The conditions that let a part through. Those of the losers would bury the winner's, so they wait to be asked for.
 * @param {Branch} branch
 * @param {Context} context
 */
function grounds({ held, lapsed, chosen, status: standing, name, place }, context) {
  if (!held || !(chosen || standing || context.wanted)) return null;
  return h(
    "div.grounds",
    { classes: lapsed && "lapsed" },
    held.map(({ condition, saw }, index) =>
      h("div", condition !== name && h("code", condition), observations(saw, `${place}#${index}`, context)),
    ),
    lapsed && h("p.dim", "This held earlier, and does not now."),
  );
}

/**
 * @param {Branch} branch
 * @param {Context} context
 * @param {{scale: number, depth: number}} standing
 */
function partRows(branch, context, { scale, depth }) {
  const { children, kind } = branch;
  const inner = kind === "utility" || kind === "search" ? bestScore(branch) : scale;
  const firstStep = children.findIndex((child) => child.kind === "step");
  const rows = children.flatMap((child, index) =>
    index < mostChildren || child.chosen
      ? [branchRow(child, context, { scale: inner, depth: depth + 1, step: index - firstStep + 1, parent: branch })]
      : [],
  );
  const left = children.length - rows.length;
  return h("ul", rows, left > 0 && h("li.dim", `And ${left} more: search to find one.`));
}

/**
 * @param {Branch} branch
 * @param {Context} context
 * @param {{scale: number, depth: number, step: number, parent?: Branch}} standing
 * @returns {Content}
 */
function branchRow(branch, context, { scale, depth, step, parent }) {
  const { name, kind, place, children, condition, saw = [], shape } = branch;
  const isUsuallyOpen =
    depth === 0 || Boolean(context.wanted || branch.chosen) || (depth < 3 && children.some((child) => child.isReached));
  const isOpen = children.length > 0 && (isOpenAt.get(place) ?? isUsuallyOpen);
  const onclick = () => {
    isOpenAt.set(place, !isOpen);
    redraw();
  };
  const reason = branch.reason ?? remarkOn(branch, parent);
  return h(
    "li.branch",
    { key: name, classes: branch.chosen ? "active" : !branch.isReached && "skipped", "data-name": name },
    h(
      "div.head",
      status(statusOf(branch), kind === "step" && h("b", step)),
      children.length > 0
        ? h("button.name", { type: "button", "aria-expanded": isOpen, onclick }, name, icon("fold"))
        : h("span.name", kind === "transition" ? name.replace(/^(go|done|failed) (?=to )/, "") : name),
      shape?.trigger
        ? h("span.aside", shape.trigger)
        : !plainKinds.has(kind) && kind !== name && h("span.kind", kind.replace("_", " ")),
      orderOf(branch),
      figuresOf(branch, scale, isOpen),
    ),
    grounds(branch, context),
    condition && h("div.failure", h("code", condition), observations(saw, place, context)),
    reason && h("p.reason", reason),
    isOpen && kind === "states" && shape && !context.wanted && machine(shape, branch),
    isOpen && partRows(branch, context, { scale, depth }),
  );
}

/** @param {Trace} trace @param {Context} context @returns {Branch | undefined} */
function rootOf(trace, { wanted, outline }) {
  const whole = branchesOf(trace, outline);
  return wanted ? prune(whole, wanted, outline)[0] : whole;
}

/** @param {Trace} trace @param {Context} context */
export function hasAnswer(trace, context) {
  return rootOf(trace, context) !== undefined;
}

/**
 * Nothing if no part has to do with what is wanted.
 * @param {Trace} trace
 * @param {Context} context
 */
export function account(trace, context) {
  const root = rootOf(trace, context);
  return root && h("ul.account", branchRow(root, context, { scale: 1, depth: 0, step: 0 }));
}
