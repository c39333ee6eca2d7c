// Numbers and the logic's names, as people read them.

/** Numbers that are nearer than this are equal in a condition. */
const tolerance = 0.0001;

/**
 * To so many decimals, or to as many more as it takes to keep `digits` digits, so that only 0 reads as 0.
 * @param {number} value
 * @param {number} decimals
 * @param {number} digits
 */
function rounded(value, decimals, digits) {
  const isSmall = Math.abs(value) < 10 ** (digits - decimals - 1);
  return Number(isSmall ? value.toPrecision(digits) : value.toFixed(decimals));
}

/** @param {number} value */
export function short(value) {
  const size = Math.abs(value);
  return String(rounded(value, size >= 100 ? 0 : size >= 10 ? 1 : 2, 1));
}

/**
 * Moods and ties fade without ever reaching 0, so what the logic itself takes for 0 is written so.
 * @param {number} value
 */
export function signed(value) {
  const shown = Math.abs(value) < tolerance ? 0 : rounded(value, 1, 1);
  return `${shown > 0 ? "+" : ""}${shown}`.replace("-", "−");
}

/** @param {string | number | boolean} value */
function isReal(value) {
  return typeof value === "number" || (typeof value === "string" && /^-?\d+\.\d{3,}$/.test(value));
}

/** @param {string | number | boolean} value */
export function plain(value) {
  return isReal(value) ? short(Number(value)) : String(value);
}

/**
 * As finely as a condition compares it, so that 49.999 does not read as the 50 that it falls short of.
 * @param {string | number | boolean} value
 */
export function exact(value) {
  return isReal(value) ? String(rounded(Number(value), 4, 3)) : String(value);
}

/**
 * `1h 02m 03s`, or `2m 03s`. With colons it would be taken for the hour of the game's day.
 * @param {number} seconds
 */
export function clock(seconds) {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const pad = (/** @type {number} */ part) => String(part).padStart(2, "0");
  if (hours > 0) return `${hours}h ${pad(minutes)}m ${pad(rest)}s`;
  return minutes > 0 ? `${minutes}m ${pad(rest)}s` : `${rest}s`;
}

/**
 * The game's time. The FAtiMA-DST mod sends none, and there each mind counts its own.
 * @param {Overview} overview
 * @param {Glance} [mind]
 */
export function timeOf(overview, mind) {
  return mind?.time ?? overview.time;
}

/** @param {number} seconds */
export function ago(seconds) {
  if (seconds < 2) return "now";
  if (seconds < 120) return `${Math.floor(seconds)} s ago`;
  return seconds < 7200 ? `${Math.floor(seconds / 60)} min ago` : `${Math.floor(seconds / 3600)} h ago`;
}

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {string} text @param {number} most */
export function cut(text, most) {
  const letters = [...text];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : text;
}

/**
 * `Give(pie, "a, b")` has the head `Give` and two arguments.
 * @param {string} name
 */
export function takeApart(name) {
  const [, head, inside] = /^([^("]+)\((.*)\)$/s.exec(name) ?? [];
  if (head === undefined) return { head: name, args: [] };
  const args = [""];
  let depth = 0;
  for (const [token] of inside.matchAll(/"(?:\\.|[^"\\])*"|./gs)) {
    depth += Number(token === "(") - Number(token === ")");
    if (token === "," && depth === 0) args.push("");
    else args[args.length - 1] += token;
  }
  return { head, args: args.map((argument) => argument.trim()) };
}

/**
 * An id as the game sent it. Inside a name, one such as `"007"` has quotes.
 * @param {string} argument
 */
export function unquoted(argument) {
  return /^".*"$/s.test(argument) ? argument.slice(1, -1).replace(/\\(.)/gs, "$1") : argument;
}

/** @typedef {(id: string) => string} Naming */

/** @param {{action: string, target?: string}} doing @param {Naming} [named] */
export function deed({ action, target }, named = String) {
  const brief = action.replace(/(?<=[( ])-?\d+\.\d{3,}(?=[,)])/g, (real) => short(Number(real)));
  return target && target !== "-" ? `${brief} → ${named(target)}` : brief;
}

/**
 * `Event(Action-End, ann, Give(pie), bo)` reads `ann: Give(pie) → bo`.
 * @param {string} event
 * @param {Naming} [named]
 */
export function happening(event, named = String) {
  const { args } = takeApart(event);
  if (args.length !== 4) return event;
  const [type, subject, what, target] = args;
  if (type.toLowerCase() === "property-change") return `${what} = ${plain(target)}`;
  const start = type.toLowerCase() === "action-start" ? " starts" : "";
  return `${named(unquoted(subject))}${start}: ${deed({ action: what, target: unquoted(target) }, named)}`;
}

/** @param {string[]} items */
export function listed(items) {
  return new Intl.ListFormat("en-GB").format(items);
}

/** @param {Glance} mind */
export function nameOf(mind) {
  return mind.name ?? mind.id;
}

/**
 * Whether every word of `wanted` is in `text`.
 * @param {string} text
 * @param {string} wanted
 */
export function mentions(text, wanted) {
  const folded = text.toLowerCase();
  return wanted
    .toLowerCase()
    .split(/\s+/)
    .every((word) => folded.includes(word));
}

/**
 * The same, but only where a word begins, so that `eat` finds `CanEat` and not `Threat`.
 * @param {string} text
 * @param {string} wanted
 */
export function mentionsWords(text, wanted) {
  const spaced = (/** @type {string} */ phrase) =>
    ` ${phrase.replace(/(?<=\p{Ll})(?=\p{Lu})|[^\p{L}\p{N}]+/gu, " ").trim()}`.toLowerCase();
  const [words, whole] = [spaced(text), spaced(text.toLowerCase())];
  return wanted.split(/\s+/).every((word) => words.includes(spaced(word)) || whole.includes(spaced(word)));
}

/**
 * The first part of a decider on the way to an action that has a name of its own.
 * @param {string} source Such as `live/selector/eat/Eat`.
 */
export function motive(source) {
  const [decider, ...parts] = source.split("/");
  return parts.find((part) => !/^(\w+_)?(selector|sequence|parallel)$/.test(part)) ?? decider;
}

const pleasant = new Set(
  "joy hope relief satisfaction pride admiration gratification gratitude love happy-for gloating".split(" "),
);

/** @param {string} emotion */
export function toneOfEmotion(emotion) {
  return pleasant.has(emotion.toLowerCase()) ? "good" : "bad";
}

/** @param {number} mood */
export function toneOfMood(mood) {
  return mood >= 0.5 ? "good" : mood <= -0.5 ? "bad" : "calm";
}
