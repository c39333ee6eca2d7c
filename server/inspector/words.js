// Numbers and the logic's names, as people read them.

/** @param {number} value */
export function short(value) {
  const size = Math.abs(value);
  return String(Number(value.toFixed(size >= 100 ? 0 : size >= 10 ? 1 : 2)));
}

/** @param {number} value */
export function signed(value) {
  const rounded = Number(value.toFixed(1));
  return `${rounded > 0 ? "+" : ""}${rounded}`.replace("-", "−");
}

/** @param {string | number | boolean} value */
export function plain(value) {
  const isReal = typeof value === "number" || (typeof value === "string" && /^-?\d+\.\d{3,}$/.test(value));
  return isReal ? short(Number(value)) : String(value);
}

/**
 * `1:02:03`, or `2:03`.
 * @param {number} seconds
 */
export function clock(seconds) {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const pad = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return hours > 0 ? `${hours}:${pad(minutes)}:${pad(rest)}` : `${minutes}:${pad(rest)}`;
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

/** @param {{action: string, target?: string}} doing */
export function deed({ action, target }) {
  const brief = action.replace(/(?<=[( ])-?\d+\.\d{3,}(?=[,)])/g, (real) => short(Number(real)));
  return target && target !== "-" ? `${brief} → ${target}` : brief;
}

/**
 * `Event(Action-End, ann, Give(pie), bo)` reads `ann: Give(pie) → bo`.
 * @param {string} event
 */
export function happening(event) {
  const { args } = takeApart(event);
  if (args.length !== 4) return event;
  const [type, subject, what, target] = args;
  if (type.toLowerCase() === "property-change") return `${what} = ${plain(target)}`;
  return `${subject}${type.toLowerCase() === "action-start" ? " starts" : ""}: ${deed({ action: what, target })}`;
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
