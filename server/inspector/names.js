// What people call the minds and things that the protocol knows by their ids.

import { live } from "./live.js";
import { nameOf } from "./words.js";

/** @import {Naming} from "./words.js" */

/** @type {WeakMap<Glance[], Map<string, string>>} */
const known = new WeakMap();

/**
 * Minds that share a name have their ids beside it.
 * @param {Glance[]} minds
 */
export function namesOfMinds(minds) {
  const names = known.get(minds) ?? new Map();
  if (!known.has(minds)) {
    for (const [name, bearers] of Map.groupBy(minds, nameOf)) {
      for (const { id } of bearers) names.set(id, bearers.length > 1 && name !== id ? `${name} (${id})` : name);
    }
    known.set(minds, names);
  }
  return /** @type {Map<string, string>} */ (names);
}

/**
 * One who has no mind, such as a player, is called what the chosen mind knows them as.
 * @param {Subject} subject
 * @returns {Naming}
 */
export function namingFor({ overview, path }) {
  /** @type {Thing[]} */
  const things = live(`${path}/surroundings`).data?.things ?? [];
  return (id) => namesOfMinds(overview.minds).get(id) ?? String(things.find((one) => one.id === id)?.fields.Name ?? id);
}

/**
 * The mind that someone who types an id or a name means, if that is one alone.
 * @param {Glance[]} minds
 * @param {string} typed
 */
export function mindCalled(minds, typed) {
  const folded = typed.toLowerCase();
  const alike = minds.filter(({ id, name }) => id.toLowerCase() === folded || name?.toLowerCase() === folded);
  return minds.find(({ id }) => id === typed) ?? (alike.length === 1 ? alike[0] : undefined);
}
