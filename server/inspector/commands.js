// A line may tell the game to do something. No game hears what is said from the page, so the page says how it went.

import { ask } from "./api.js";

/**
 * The step that reports every command of an answer, or nothing if it has none. The page has a name of its own, or it
 * would take the `resync` that is meant for the game.
 * @param {Hearing | undefined} hearing
 * @param {string} status
 */
export function stepOfResults(hearing, status) {
  const commands = (hearing?.turns ?? []).filter(({ decision }) => isCommand(decision));
  const minds = commands.map(({ mind, decision }) => ({ id: mind, results: [{ id: decision.id, status }] }));
  return minds.length > 0 ? { client: "inspector", minds } : undefined;
}

/** @param {Decision} decision */
export function isCommand(decision) {
  return decision.utterance === undefined && decision.name !== "Speak";
}

/** @param {string} root @param {Hearing | undefined} hearing @param {string} status */
export async function reportCommands(root, hearing, status) {
  const step = stepOfResults(hearing, status);
  if (step) await ask(`${root}/step`, step);
}
