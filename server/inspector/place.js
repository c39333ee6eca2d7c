// The selection lives in the address, as in `#world=sim&mind=Mara&view=why`, so links and the back button keep it.

import { redraw } from "./live.js";

/** @typedef {Record<string, string | undefined>} Changes */

/** @param {string} name */
export function chosen(name) {
  return new URLSearchParams(location.hash.slice(1)).get(name) ?? undefined;
}

/**
 * The same for what goes into a route, which must be an id whatever a link says.
 * @param {string} name
 */
export function chosenId(name) {
  const id = chosen(name);
  return id !== undefined && /^[\w-]{1,64}$/.test(id) ? id : undefined;
}

/** @param {Changes} changes */
export function linkTo(changes) {
  const parameters = new URLSearchParams(location.hash.slice(1));
  if ("mind" in changes || "view" in changes) parameters.delete("memory");
  if ("world" in changes) for (const name of ["sandbox", "moment"]) parameters.delete(name);
  for (const [name, value] of Object.entries(changes)) {
    if (value) parameters.set(name, value);
    else parameters.delete(name);
  }
  return `#${parameters}`;
}

/** @param {Changes} changes */
export function go(changes) {
  location.hash = linkTo(changes);
}

/**
 * Without a step for the back button.
 * @param {Changes} changes
 */
export function amend(changes) {
  history.replaceState(null, "", linkTo(changes));
  redraw();
}
