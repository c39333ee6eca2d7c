// The values that a condition saw. One that the pack defines can be opened, to any depth.

import { h } from "./dom.js";
import { live, redraw } from "./live.js";
import { icon, note, once, status } from "./widgets.js";
import { exact } from "./words.js";

/** @import {Content} from "./dom.js" */
/** @import {Status} from "./widgets.js" */
/** @import {Context} from "./trace.js" */

const headings = new Map([
  ["all", "all of"],
  ["any", "one of"],
  ["not", "not"],
]);

/**
 * By their place on the page.
 * @type {Set<string>}
 */
const opened = new Set();

/** @param {boolean | undefined} holds @param {boolean} isSkipped @returns {Status} */
function verdictOf(holds, isSkipped) {
  if (holds === undefined) return ["calm", "ring", isSkipped ? "not reached" : "value"];
  return holds ? ["good", "yes", "holds"] : ["bad", "no", "fails"];
}

/**
 * @param {Part} part
 * @param {string} place
 * @param {Context} context
 * @returns {Content}
 */
function partRow({ kind, text, holds, saw = [], parts = [] }, place, context) {
  const heading = parts.length > 0 && headings.get(kind);
  const isSkipped = holds === undefined && kind !== "value";
  return h(
    "li.part",
    { classes: isSkipped && "skipped" },
    h("div.head", status(verdictOf(holds, isSkipped)), heading ? h("span.dim", heading) : h("code", text)),
    observations(saw, place, context),
    parts.length > 0 &&
      h(
        "ul",
        parts.map((part, index) => partRow(part, `${place}/${index}`, context)),
      ),
  );
}

/** @param {string} name @param {string} place @param {Context} context */
function definition(name, place, context) {
  /** @param {Definition} defined */
  const view = ({ stored, clauses }) => [
    stored !== undefined && note(`The stored value ${stored} wins over the definition.`),
    clauses.length === 0 && note("No clause of the definition fits these arguments."),
    clauses.map(({ head, body }, index) => [
      h("p.dim", h("code", head), " is"),
      h("ul", partRow(body, `${place}/${index}`, context)),
    ]),
  ];
  return h(
    "div.definition",
    { key: name, role: "group", "aria-label": `The definition of ${name}` },
    once(live(`${context.subject.path}/definition?name=${encodeURIComponent(name)}`), view),
  );
}

/** @param {Observation} observation */
export function inWords({ name, value }) {
  const asWritten = name.replace(/(?<=[( ])\[([\w-]+)\](?=[,)])/g, "$$$1");
  const lack = asWritten === name ? " is unknown" : " has no match";
  return [asWritten, h("b", value === undefined ? lack : ` = ${exact(value)}`)];
}

/**
 * @param {Observation[]} saw
 * @param {string} place
 * @param {Context} context
 * @returns {Content}
 */
export function observations(saw, place, context) {
  const placeOf = (/** @type {string} */ name) => `${place}>${name}`;
  const chip = (/** @type {Observation} */ { name, value }) => {
    const content = inWords({ name, value });
    if (!context.outline.defines(name)) return h("code.saw", content);
    const onclick = () => {
      if (!opened.delete(placeOf(name))) opened.add(placeOf(name));
      redraw();
    };
    const props = {
      key: name,
      type: "button",
      title: "Open the definition",
      "aria-expanded": opened.has(placeOf(name)),
      onclick,
    };
    return h("button.saw", props, icon("fold"), content);
  };
  const open = new Set(saw.map(({ name }) => name).filter((name) => opened.has(placeOf(name))));
  return (
    saw.length > 0 && [h("div.seen", saw.map(chip)), [...open].map((name) => definition(name, placeOf(name), context))]
  );
}
