// A form that makes something happen, and says who perceived it.

import { h } from "./dom.js";
import { redraw, send } from "./live.js";
import { mindCalled, namesOfMinds } from "./names.js";
import { complaint, field, form, note } from "./widgets.js";
import { counted, exact, listed, takeApart, unquoted } from "./words.js";

/** @import {Content} from "./dom.js" */
/** @import {Reading} from "./live.js" */

const mostNamed = 5;

/**
 * `of` is the mind that was chosen then, and the run of its world.
 * @type {{of?: string, report?: Content}}
 */
let last = {};

/**
 * The event, and the ids of the two that it is between. A mind may be given by its name.
 * @param {Subject} subject
 * @param {Record<string, string>} fields
 */
function eventFrom({ overview, glance }, { who, action, target }) {
  if (/^Event\s*\(/i.test(action)) {
    const [type = "", subject = "", , object = ""] = takeApart(action).args.map(unquoted);
    return { event: action, subject, target: type.toLowerCase() === "property-change" || object === "-" ? "" : object };
  }
  const idOf = (/** @type {string} */ typed) =>
    typed === "SELF" ? glance.id : (mindCalled(overview.minds, typed)?.id ?? typed);
  const [subject, object] = [idOf(who), idOf(target)];
  return { event: { subject, action, target: object || undefined }, subject, target: object };
}

/**
 * @param {Happened} reply
 * @param {string[]} witnesses
 * @param {string} target
 * @param {Map<string, string>} names
 */
function reportOn({ effects, errors = [] }, witnesses, target, names) {
  const got = witnesses.filter((id) => !errors.some(({ mind }) => mind === id)).map((id) => names.get(id) ?? id);
  const changes = effects.map(({ property, value }) => `${property} = ${exact(value)}`);
  return [
    note(
      got.length > 0 && `It was perceived by ${got.length > mostNamed ? counted(got.length, "mind") : listed(got)}.`,
      target && !names.has(target) && ` No mind is called ${target}, so its target did not perceive it.`,
      changes.length > 0 && ` The world model set ${listed(changes)}.`,
    ),
    errors.map(({ mind = "", message }) => complaint(new Error(`${names.get(mind) ?? mind}: ${message}`))),
  ];
}

/** @param {Subject} subject */
export function eventForm(subject) {
  const { worldPath, path, overview, glance } = subject;
  const of = `${overview.run} ${path}`;
  const submitted = async (/** @type {Record<string, string>} */ fields) => {
    const names = namesOfMinds(overview.minds);
    const { event, subject: doer, target } = eventFrom(subject, fields);
    const witnesses = [...new Set(fields.everyone ? names.keys() : [glance.id, doer, target])].filter((id) =>
      names.has(id),
    );
    /** @type {Reading<Happened>} */
    const { data, error } = await send(`${worldPath}/events`, { events: [event], witnesses });
    last = { of, report: data ? reportOn(data, witnesses, target, names) : error && complaint(error) };
    redraw();
  };
  return [
    form(
      "event",
      submitted,
      field("Who", { name: "who", value: "visitor", required: true }),
      field("Does", {
        name: "action",
        required: true,
        placeholder: "Give(apple)",
        classes: "code",
        title: "An action, or a whole Event(...)",
      }),
      field("To", { key: glance.id, name: "target", value: glance.id }),
      h("label.check", h("input", { type: "checkbox", name: "everyone" }), "Every mind witnesses it"),
      h("button", "Send event"),
    ),
    h("div", { role: "status" }, last.of === of && last.report),
  ];
}
