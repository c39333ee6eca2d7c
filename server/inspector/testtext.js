// What happened in a sandbox, as the YAML of a pack test.

import { isCommand } from "./commands.js";
import { takeApart } from "./words.js";

/** @typedef {Record<string, any>} Wish An expectation. */
/** @typedef {{mind: string, told: Record<string, any>, expect: Wish[]}} TestStep */

/** @param {Decision} decision @returns {Wish} */
function wishFor({ action, name, target, utterance }) {
  const meaning = name === "Speak" ? takeApart(action).args[2] : undefined;
  return { ...(meaning && !/^[-*]$/.test(meaning) ? { say: meaning } : { do: action }), target, words: utterance };
}

/**
 * A test's `result` is about the last thing that it expected, so commands come last.
 * @param {Hearing} hearing
 * @returns {Wish[]}
 */
function wishesOfAnswer({ intent, turns }) {
  const decisions = turns.map(({ decision }) => decision).sort((a, b) => Number(isCommand(a)) - Number(isCommand(b)));
  const said = decisions.map((decision) => ({ ...wishFor(decision), target: undefined }));
  return [
    ...(intent ? [{ intent: intent.action }] : []),
    ...(said.length > 0 ? said : [{ layer: "Dialogue", do: "nothing" }]),
  ];
}

/** @param {string | {subject: string, action: string, target?: string}} event */
function eventText(event) {
  if (typeof event === "string") return event;
  return `Event(Action-End, ${termOf(event.subject)}, ${event.action}, ${event.target ? termOf(event.target) : "-"})`;
}

/**
 * As it is written in a condition.
 * @param {Fields[string]} value
 */
function termOf(value) {
  return typeof value !== "string" || /^([A-Za-z_][\w-]*|[1-9]\d*)$/.test(value) ? `${value}` : JSON.stringify(value);
}

/** @param {Copy} copy */
function startOfCopy({ told, mind, world }) {
  const own = Object.entries(told.self).map(([key, value]) => `${key}(SELF) = ${termOf(value)}`);
  const needs = (mind.needs ?? []).filter(({ level }) => level !== undefined).map(({ name, level }) => [name, level]);
  const groups = told.groups.map(({ name, members }) => [name, members.map(({ id, fields }) => ({ id, ...fields }))]);
  return {
    world,
    given: [...own, ...told.others.map(({ name, value }) => `${name} = ${value}`)],
    self: Object.fromEntries(needs),
    groups: Object.fromEntries(groups),
  };
}

/**
 * What a move tells each mind, in the keys of a test.
 * @param {Move} move
 * @param {string} last The mind that the test's last step was about.
 * @returns {[string, Record<string, any>][]}
 */
function tellingsOf({ told = [], world, wait, request, commands }, last) {
  if (commands) return [[last, { result: commands }]];
  if (request?.route.endsWith("/hear")) return [[request.route.split("/")[1], { hear: request.body }]];
  if (request?.route === "events") {
    const events = request.body.events.map(eventText);
    return request.body.witnesses.map((/** @type {string} */ id) => [id, { events }]);
  }
  if (told.length === 0) return [[last, { wait, world }]];
  return told.map(({ id, perception, result }) => [
    id,
    { result: result && { [result.layer]: result.status }, world, ...perception },
  ]);
}

/**
 * @param {Script} script
 * @param {boolean} isBrief Leaves out poses, and the layers after the first on which nothing has changed.
 */
export function stepsOf({ turns, copy }, isBrief) {
  /** @type {TestStep[]} */
  const steps = [];
  /** @type {Map<string, string | undefined>} */
  const running = new Map();
  const expect = (/** @type {string} */ mind, /** @type {Wish[]} */ ...wishes) => {
    if (steps.at(-1)?.mind !== mind) steps.push({ mind, told: {}, expect: [] });
    steps[steps.length - 1].expect.push(...wishes);
  };
  for (const [index, { move, hearing, decisions }] of turns.entries()) {
    const tellings =
      copy && index === 0 ? [[copy.mind.id, startOfCopy(copy)]] : tellingsOf(move, steps.at(-1)?.mind ?? "");
    for (const [mind, told] of /** @type {[string, object][]} */ (tellings)) steps.push({ mind, told, expect: [] });
    const hearer = steps[steps.length - 1];
    const [firstLayers, later] = [new Set(), /** @type {[string, Wish][]} */ ([])];
    for (const { mind, layer, decision } of decisions) {
      const isFirst = !firstLayers.has(mind) && firstLayers.add(mind);
      const isNews = running.get(`${mind} ${layer}`) !== decision?.id && decision?.name !== "Pose";
      running.set(`${mind} ${layer}`, decision?.id);
      if (isBrief && !isNews && (!isFirst || hearing)) continue;
      later.push([mind, { layer, ...(decision ? wishFor(decision) : { do: "nothing" }) }]);
    }
    // The others decide once the commands have their result, which must follow the answer directly.
    const awaitsResult = turns[index + 1]?.move.commands;
    for (const [mind, wish] of later) if (!awaitsResult || mind === hearer.mind) expect(mind, wish);
    if (hearing) hearer.expect.push(...wishesOfAnswer(hearing));
  }
  return steps;
}

/** @param {any} value @returns {string} */
function flow(value) {
  if (Array.isArray(value)) return `[${value.map(flow).join(", ")}]`;
  if (typeof value === "object") {
    const { id, ...rest } = value;
    const entries = Object.entries({ id, ...rest }).filter(([, each]) => each !== undefined);
    return `{${entries.map(([key, each]) => `${flow(key)}: ${flow(each)}`).join(", ")}}`;
  }
  const isPlain = /^[A-Za-z_]([\w ()=!.'-]*[\w)!.])?$/.test(value) && !/^(true|false|null|yes|no|on|off)$/i.test(value);
  return typeof value !== "string" || isPlain ? `${value}` : JSON.stringify(value);
}

/** @typedef {{text: string, wish?: Wish}} TestLine */

/** @param {TestLine[]} lines @param {string} first @param {string} [rest] */
function indented(lines, first, rest = first) {
  return lines.map((line, index) => ({ ...line, text: (index === 0 ? first : rest) + line.text }));
}

/** @param {string} key @param {any} value @returns {TestLine[]} */
function entryLines(key, value) {
  const text = `${flow(key)}: ${flow(value)}`;
  if (text.length <= 100 || typeof value !== "object") return [{ text }];
  const parts = Array.isArray(value)
    ? value.map((item) => ({ text: `- ${flow(item)}` }))
    : Object.entries(value).flatMap(([name, each]) => entryLines(name, each));
  return [{ text: `${flow(key)}:` }, ...indented(parts, "  ")];
}

/**
 * Each expectation has a line of its own, so that the place of a failure tells which it was.
 * @param {TestStep} step
 * @param {boolean} namesItsMind
 * @returns {TestLine[]}
 */
function stepLines({ mind, told, expect }, namesItsMind) {
  const isGiven = (/** @type {[string, any]} */ [, value]) =>
    typeof value === "object" ? Object.keys(value).length > 0 : value !== undefined;
  const entries = Object.entries({ mind: namesItsMind ? mind : undefined, ...told }).filter(isGiven);
  const wishes = expect.map((wish) => ({ text: flow(wish.words ? { ...wish, do: undefined } : wish), wish }));
  return [
    ...entries.flatMap(([key, value]) => entryLines(key, value)),
    ...(wishes.length > 1 ? [{ text: "expect:" }, ...indented(wishes, "  - ")] : indented(wishes, "expect: ")),
  ];
}

/**
 * One entry of `tests:`, indented to stand under it.
 * @param {string} name
 * @param {Script} script
 * @param {TestStep[]} steps
 * @param {boolean} isLucky It holds on the sandbox's own seed only.
 * @returns {TestLine[]}
 */
export function testLines(name, { turns, copy }, [first, ...later], isLucky) {
  const born = [...(copy ? [copy.mind] : []), ...turns.flatMap(({ move }) => move.told ?? [])];
  const minds = Object.fromEntries(born.flatMap(({ id, character }) => (character ? [[id, character]] : [])));
  // Only a step that names its mind may expect nothing.
  const namesItsMind = (/** @type {TestStep} */ step, /** @type {string} */ before) =>
    step.mind !== before || (step !== first && step.expect.length === 0);
  const then = later.flatMap((step, index) =>
    indented(stepLines(step, namesItsMind(step, (later[index - 1] ?? first).mind)), "  - ", "    "),
  );
  const body = [
    ...entryLines("minds", minds),
    ...(isLucky ? [{ text: "seeds: 1  # On other seeds, chance takes it elsewhere." }] : []),
    ...stepLines(first, namesItsMind(first, born[0].id)),
    ...(later.length > 0 ? [{ text: "then:" }, ...then] : []),
  ];
  return [{ text: `  ${flow(name)}:` }, ...indented(body, "    ")];
}
