// Talking to a mind, as a player would.

import { isCommand, stepOfResults } from "./commands.js";
import { h } from "./dom.js";
import { eventForm } from "./events.js";
import { gameOf } from "./game.js";
import { live, redraw, send } from "./live.js";
import { namesOfMinds } from "./names.js";
import { revisionOf } from "./packs.js";
import { chosen } from "./place.js";
import { complaint, field, form, isRepeat, picker } from "./widgets.js";
import { deed, nameOf } from "./words.js";

/** @import {Reading} from "./live.js" */
/**
 * A line with no `who` is the page's own word on what happened. `revision` is that of the pack at the time.
 * @typedef {{who?: string, text: string, isOwn?: boolean, isCommand?: boolean, remark?: string,
 *   revision?: number}} Line
 */
/** @typedef {{lines: Line[], isAwaited?: boolean, error?: Error}} Chat */

const mostLines = 100;
const puzzles = new Map([
  ["negated", "it is negated"],
  ["ambiguous", "it is ambiguous"],
  ["too_long", "it is too long"],
]);

let speaker = "visitor";
/** What the page reports of the commands in an answer. */
let commandsEnd = "succeeded";
/**
 * By the run of the world, the mind's route and the speaker. The choices are not kept, but asked for.
 * @type {Map<string, Chat>}
 */
const chats = new Map();

/** @param {HeardPart} part */
function readingOfPart({ understood, intent, guess, reason = "" }) {
  if (understood) return intent && `understood as ${intent.action}`;
  if (guess) return `not understood, but guessed to be ${guess.action}`;
  return puzzles.has(reason) ? `not understood: ${puzzles.get(reason)}` : "not understood";
}

/** @param {Hearing} hearing @param {string} text */
function readingOf(hearing, text) {
  if (hearing.choice && hearing.choice.text !== text) return `taken as “${hearing.choice.text}”`;
  return (hearing.parts ?? [hearing]).map(readingOfPart).filter(Boolean).join("; ");
}

/**
 * What to say of a remark that got no words in return, so that nothing looks as if it had not been sent.
 * @param {Remark} remark
 * @param {Hearing} hearing
 * @param {string} name
 */
function silenceAfter({ from, open, leave }, { choices }, name) {
  if (leave) return `${from} leaves.`;
  if (open && choices.length === 0) return `${name} has no conversation to open with ${from} now. Type a line instead.`;
  return `${name} says nothing.`;
}

/**
 * @param {Subject} subject
 * @param {Remark} remark
 * @param {Hearing} hearing
 * @param {string} [text]
 * @param {string} [status] Of its commands.
 * @returns {Line[]}
 */
function linesOf({ overview, glance }, remark, hearing, text, status = commandsEnd) {
  const own = text ? [{ who: remark.from, text, isOwn: true, remark: readingOf(hearing, text) }] : [];
  const answers = hearing.turns.map(({ mind, decision }) => ({
    who: namesOfMinds(overview.minds).get(mind) ?? mind,
    text: decision.utterance ?? deed(decision),
    isCommand: isCommand(decision),
    remark: isCommand(decision) ? `an action, reported as ${status}` : undefined,
  }));
  return [...own, ...(answers.length > 0 ? answers : [{ text: silenceAfter(remark, hearing, nameOf(glance)) }])];
}

/**
 * A sandbox keeps its moves, so there the talk outlasts an undo, and has what the mind said of its own accord.
 * @param {Subject} subject
 * @param {Script} script
 * @returns {Line[]}
 */
function linesOfScript(subject, { turns }) {
  const { glance } = subject;
  const known = new Set();
  const isNew = (/** @type {Decision} */ { id }) => !known.has(id) && known.add(id);
  return turns.flatMap(({ move: { request }, hearing, decisions }, index) => {
    hearing?.turns.forEach(({ decision }) => known.add(decision.id));
    const isOurs = hearing && request?.route === `minds/${glance.id}/hear` && request.body.from === speaker;
    const text = request?.body.text ?? hearing?.choice?.text;
    const unasked = decisions.flatMap(({ mind, decision }) =>
      mind === glance.id && decision?.utterance && isNew(decision)
        ? [{ who: nameOf(glance), text: decision.utterance, remark: decision.target && `to ${decision.target}` }]
        : [],
    );
    return [
      ...(isOurs ? linesOf(subject, request.body, hearing, text, turns[index + 1]?.move.commands) : []),
      ...unasked,
    ];
  });
}

/**
 * Returns whether it was heard.
 * @param {Subject} subject
 * @param {Chat} chat
 * @param {Remark} remark
 * @param {string} [text] What the speaker's own line reads.
 */
async function say(subject, chat, remark, text) {
  if (chat.isAwaited) return false;
  chat.isAwaited = true;
  redraw();
  /** @type {Reading<Hearing>} */
  const { data, error } = await send(`${subject.path}/hear`, remark);
  const results = stepOfResults(data, commandsEnd);
  const reported = results && (await send(`${subject.worldPath}/step`, results));
  const revision = revisionOf(subject.overview.pack);
  if (data) chat.lines.push(...linesOf(subject, remark, data, text).map((line) => ({ ...line, revision })));
  Object.assign(chat, { error: error ?? reported?.error, isAwaited: false });
  redraw();
  return !error;
}

/** @param {Line[]} lines @param {number} revision */
function lineRows(lines, revision) {
  const mounted = (/** @type {HTMLElement} */ row) => row.parentElement?.scrollTo(0, row.offsetTop);
  const isOld = (/** @type {Line | undefined} */ line) => line !== undefined && line.revision !== revision;
  const rows = lines.map((line, key) => [
    line.who
      ? h(
          "li",
          { key, classes: `${line.isOwn ? "own" : ""} ${isOld(line) ? "old" : ""}`.trim(), mounted },
          h("span.aside", line.who),
          h("p", line.text),
          line.remark && h("span.aside", line.remark),
        )
      : h("li.event", { key, mounted }, line.text),
    isOld(line) && !isOld(lines[key + 1]) && h("li.event", { key: "edit", mounted }, "The pack has been edited since."),
  ]);
  return [rows.length > mostLines && h("li.event", `These are the last ${mostLines} lines.`), rows.slice(-mostLines)];
}

/** @param {Subject} subject @param {Chat} chat @param {Prospect} prospect */
function choiceButtons(subject, chat, { choices, state, back, more }) {
  const button = (/** @type {string} */ label, /** @type {object} */ remark, /** @type {string} */ text = "") => {
    const onclick = (/** @type {MouseEvent} */ event) => {
      if (!isRepeat(event)) say(subject, chat, { from: speaker, ...remark }, text);
    };
    return h("button", { key: label, type: "button", onclick }, label);
  };
  return [
    choices.map(({ number, id, text, disabled, reason }) =>
      disabled
        ? h("button", { type: "button", disabled }, `${number}. ${text}`, reason && h("span.aside", ` (${reason})`))
        : button(`${number}. ${text}`, { choice: id }, text),
    ),
    more && button("Go on", { next: true }),
    back && button("Back", { back: true }),
    state ? button("Leave", { leave: true }) : button("Open a conversation", { open: true }),
  ];
}

/** @param {Subject} subject @param {Chat} chat */
function messageForm(subject, chat) {
  const submitted = async (/** @type {Record<string, string>} */ { text }, /** @type {HTMLFormElement} */ element) => {
    const box = /** @type {HTMLInputElement} */ (element.elements.namedItem("text"));
    if ((await say(subject, chat, { from: speaker, text }, text)) && box.value.trim() === text) box.value = "";
  };
  const oninput = (/** @type {{target: HTMLInputElement}} */ event) => {
    speaker = event.target.value.trim();
    redraw();
  };
  return form(
    "line",
    submitted,
    field("As", {
      value: speaker,
      oninput,
      required: true,
      pattern: "[\\w\\-]{1,64}",
      title: "An id: letters, digits, _ and -",
      size: 8,
    }),
    h("label.field.grow", h("span", "Message"), h("input", { name: "text", required: true, placeholder: "hello" })),
    h("button.primary", "Say"),
  );
}

function commandsPicker() {
  const ends = [
    ["succeeded", "succeed"],
    ["failed", "fail"],
  ];
  const picked = (/** @type {string} */ status) => {
    commandsEnd = status;
    redraw();
  };
  return h(
    "label.line.commands",
    "No game hears this talk. Let its actions",
    picker("Its actions", ends, commandsEnd, picked),
  );
}

/** @param {Subject} subject */
export function talkView(subject) {
  const key = `${subject.overview.run} ${subject.path} ${speaker}`;
  const chat = chats.get(key) ?? { lines: [] };
  chats.set(key, chat);
  const revision = revisionOf(subject.overview.pack);
  const script = chosen("sandbox") && gameOf(subject.root).script;
  if (script && script.pack) chat.lines = linesOfScript(subject, script).map((line) => ({ ...line, revision }));
  /** @type {Reading<Prospect>} */
  const { data: prospect, error } = live(`${subject.path}/choices?from=${encodeURIComponent(speaker)}`);
  const name = nameOf(subject.glance);
  const invitation = prospect?.state
    ? `${speaker} is already in a conversation with ${name}.`
    : `Say something to ${name}, as a player would.`;
  const trouble = chat.error ?? (error?.status ? error : undefined);
  return [
    h(
      "ol.chat",
      { key, role: "log", "aria-label": "Conversation", "aria-busy": Boolean(chat.isAwaited) },
      chat.lines.length === 0 && h("li.blank", invitation),
      lineRows(chat.lines, revision),
    ),
    h("div.choices", prospect && choiceButtons(subject, chat, prospect)),
    messageForm(subject, chat),
    chat.lines.some((line) => line.isCommand) && commandsPicker(),
    trouble && complaint(trouble),
    h("h3", "Make something happen"),
    eventForm(subject),
  ];
}
