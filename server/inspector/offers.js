// What a sandbox offers to put round a mind, from the things in the pack's tests and scenes.

import { usualGroup } from "./moves.js";

/** @typedef {Examples["things"][0]} Example */

/**
 * Where a thing is, and that it is seen, say nothing of what it is.
 * @param {Example} thing
 */
function traits({ fields }) {
  return Object.entries(fields).filter(
    ([key, value]) => !/^Pos[XYZ]$/.test(key) && key !== usualGroup && value !== false,
  );
}

/** @param {Example} thing */
export function traitsOf(thing) {
  return traits(thing)
    .map(([key, value]) => (value === true ? key : typeof value === "number" ? `${key} ${value}` : value))
    .join(", ");
}

/**
 * One of each sort. Things that differ only in numbers are of one sort, and a thing with no traits is of none.
 * @param {Example[]} things
 */
export function sortsOf(things) {
  const sortOf = (/** @type {Example} */ thing) =>
    traits(thing)
      .map(([key, value]) => `${key} ${typeof value === "number" ? "" : value}`.toLowerCase())
      .sort()
      .join();
  return [...Map.groupBy(things, sortOf)].flatMap(([sort, [first]]) => (sort ? [first] : []));
}

/**
 * The field, such as `Kind`, in which most of the pack's things say what they are.
 * @param {Example[]} sorts
 */
function kindField(sorts) {
  const texts = sorts.flatMap(traits).filter(([key, value]) => typeof value === "string" && key !== "Name");
  const [commonest] = [...Map.groupBy(texts, ([key]) => key)].sort(([, a], [, b]) => b.length - a.length);
  return commonest && commonest[1].length * 2 >= sorts.length ? commonest[0] : undefined;
}

/**
 * What someone who types `apple`, or `apple2`, means: the offer that has this id or kind, or else a new kind.
 * @param {string} typed
 * @param {Example[]} sorts
 * @returns {Fields}
 */
export function fieldsMeantBy(typed, sorts) {
  const [field, stem] = [kindField(sorts), typed.replace(/(?<=[a-z])[-_]?\d+$/i, "")];
  const isMeant = (/** @type {unknown} */ word) =>
    typeof word === "string" && [typed, stem].some((each) => each.toLowerCase() === word.toLowerCase());
  const isDescribed = (/** @type {Example} */ thing) =>
    traits(thing).some(([key, value]) => isMeant(value === true ? key.replace(/^Is(?=[A-Z])/, "") : value));
  const meant =
    sorts.find(({ id }) => isMeant(id)) ??
    sorts.find(({ fields }) => field && isMeant(fields[field])) ??
    sorts.find(isDescribed);
  return meant?.fields ?? (field ? { [field]: stem } : {});
}

/**
 * The fields that a thing may be given, each with the first value that the pack has for it.
 * @param {Example[]} sorts
 * @returns {Fields}
 */
export function fieldsAmong(sorts) {
  const byKey = Map.groupBy(sorts.flatMap(traits), ([key]) => key);
  return Object.fromEntries([...byKey.values()].map(([first]) => first));
}
