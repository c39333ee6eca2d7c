// All that a mind believes, and questions in the language of conditions.

import { h } from "./dom.js";
import { live, redraw, send } from "./live.js";
import { complaint, form, note, once, searchBox, table } from "./widgets.js";
import { counted, mentions, plain } from "./words.js";

/** @import {Reading} from "./live.js" */

let search = "";
let question = "";
/** @type {Reading<{rows: Record<string, string>[]}> & {path?: string}} */
let answer = {};

function answerView() {
  if (!answer.data) return answer.error && complaint(answer.error);
  const { rows } = answer.data;
  const variables = [...new Set(rows.flatMap(Object.keys))];
  if (variables.length === 0)
    return h("p.verdict", { classes: rows.length > 0 ? "good" : "bad" }, rows.length > 0 ? "True" : "False");
  return table(
    "Answers",
    variables,
    rows.map((row) => variables.map((variable) => plain(row[variable] ?? ""))),
    50,
  );
}

/** @param {{beliefs: Belief[]}} reply */
function beliefTable({ beliefs }) {
  const found = search ? beliefs.filter(({ name, value }) => mentions(`${name} = ${value}`, search)) : beliefs;
  if (found.length === 0)
    return note(
      search ? "No stored belief has that in it. A query also reads what is computed." : "It believes nothing.",
    );
  const remark = (/** @type {Belief} */ { certainty, perspective }) =>
    [certainty !== 1 && `certainty ${plain(certainty)}`, perspective && `as seen by ${perspective}`]
      .filter(Boolean)
      .join(", ");
  return table(
    "Beliefs",
    [counted(found.length, "belief"), "Value"],
    found.map((belief) => [belief.name, [plain(belief.value), remark(belief) && h("span.aside", " ", remark(belief))]]),
  );
}

/** @param {Subject} subject */
export function beliefsView({ path }) {
  const asked = async (/** @type {Record<string, string>} */ { when }) => {
    question = when;
    answer = { ...(await send(`${path}/query`, { when })), path };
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
      answer.path === path
        ? answerView()
        : note("Any condition of a pack. Asking changes nothing, unless it has a Tell."),
    ),
    h("h3", "Stored beliefs"),
    h("div.line.toolbar", searchBox("Search beliefs", search, typed)),
    once(live(`${path}/beliefs`, 1000), beliefTable),
  ];
}
