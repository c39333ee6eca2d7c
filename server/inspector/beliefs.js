// All that a mind believes, and questions in the language of conditions.

import { inWords } from "./condition.js";
import { h } from "./dom.js";
import { live, redraw, send } from "./live.js";
import { complaint, form, note, once, searchBox, table } from "./widgets.js";
import { counted, exact, mentions } from "./words.js";

/** @import {Reading} from "./live.js" */

let search = "";
let question = "";
/**
 * `of` is the mind that gave it, and the run of its world.
 * @type {Reading<Answer> & {of?: string}}
 */
let answer = {};

/** @param {Answer} reply */
function result({ rows, values, condition, saw = [] }) {
  if (values?.length === 0) return h("p.verdict.warn", "It has no value");
  if (values) {
    const cells = values.map(({ name, value = "" }) => [name, exact(value)]);
    return table("Answers", ["Name", "Value"], cells, 50);
  }
  const variables = [...new Set(rows.flatMap(Object.keys))];
  if (variables.length > 0) {
    const cells = rows.map((row) => variables.map((variable) => exact(row[variable] ?? "")));
    return table("Answers", variables, cells, 50);
  }
  return [
    h("p.verdict", { classes: rows.length > 0 ? "good" : "bad" }, rows.length > 0 ? "True" : "False"),
    condition &&
      h(
        "div.failure",
        h("code", condition),
        h(
          "div.seen",
          saw.map((seen) => h("code.saw", inWords(seen))),
        ),
      ),
  ];
}

function answerView() {
  if (!answer.data) return answer.error && complaint(answer.error);
  return [
    answer.data.warnings?.map((warning) => h("p.doubt", warning)),
    result(answer.data),
    h("p.aside", "As it was when you asked."),
  ];
}

/** @param {{beliefs: Belief[]}} reply */
function beliefTable({ beliefs }) {
  const found = search ? beliefs.filter(({ name, value }) => mentions(`${name} = ${value}`, search)) : beliefs;
  if (found.length === 0)
    return note(
      search ? "No stored belief has that in it. A query also reads what is computed." : "It believes nothing.",
    );
  const remark = (/** @type {Belief} */ { certainty, perspective }) =>
    [certainty !== 1 && `certainty ${exact(certainty)}`, perspective && `as seen by ${perspective}`]
      .filter(Boolean)
      .join(", ");
  return table(
    "Beliefs",
    [counted(found.length, "belief"), "Value"],
    found.map((belief) => [belief.name, [exact(belief.value), remark(belief) && h("span.aside", " ", remark(belief))]]),
  );
}

/** @param {Subject} subject */
export function beliefsView({ path, overview }) {
  const of = `${overview.run} ${path}`;
  const asked = async (/** @type {Record<string, string>} */ { when }) => {
    question = when;
    answer = { ...(await send(`${path}/query`, { when, why: true })), of };
    redraw();
  };
  const typed = (/** @type {string} */ text) => {
    search = text;
    redraw();
  };
  return [
    h("h3", "Query"),
    form(
      "line",
      asked,
      h("input.code", {
        name: "when",
        value: question,
        required: true,
        "aria-label": "Query",
        placeholder: "InSight($x) and Distance($x) = $far",
      }),
      h("button.primary", "Ask"),
    ),
    h(
      "div.answer",
      { role: "status" },
      answer.of === of
        ? answerView()
        : note("Any condition, name or calculation. Asking changes nothing, unless it has a Tell."),
    ),
    h("h3", "Stored beliefs"),
    h("div.line.toolbar", searchBox("Search beliefs", search, typed)),
    once(live(`${path}/beliefs`, 1000), beliefTable),
  ];
}
