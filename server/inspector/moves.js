// What the sandbox's controls come to, as a game would send it. A group is always sent whole.

import { gameOf } from "./game.js";
import { freeId } from "./sandbox.js";

/** @import {Game} from "./game.js" */

export const usualGroup = "InSight";

/**
 * Each thing once, with the groups that it is in.
 * @param {Told} told
 * @returns {Thing[]}
 */
export function thingsIn({ groups }) {
  /** @type {Map<string, Thing>} */
  const things = new Map();
  for (const { name, members } of groups) {
    for (const { id, fields } of members)
      things.set(id, { id, fields, groups: [...(things.get(id)?.groups ?? []), name] });
  }
  return [...things.values()];
}

/**
 * The perception after which a thing is in just these groups, with just these fields.
 * @param {Told} told
 * @param {Thing} thing
 * @returns {Perception}
 */
function perceptionWith(told, { id, fields, groups: wanted }) {
  const own = told.groups.filter(({ members }) => members.some((member) => member.id === id)).map(({ name }) => name);
  const membersOf = (/** @type {string} */ name) => {
    const members = told.groups.find((group) => group.name === name)?.members ?? [];
    const others = members.map((member) => member.id).filter((other) => other !== id);
    return [name, wanted.includes(name) ? [...others, { ...fields, id }] : others];
  };
  return { groups: Object.fromEntries([...new Set([...own, ...wanted])].map(membersOf)) };
}

/**
 * @param {Game} game
 * @param {string} mind
 * @param {string} id
 * @param {{fields?: Fields, groups?: string[]}} change The value `-` takes a field away.
 */
async function toldOfChange(game, mind, id, change) {
  const told = await game.perceptionOf(mind);
  const thing = thingsIn(told).find((one) => one.id === id);
  if (!thing) return [];
  const fields = Object.entries({ ...thing.fields, ...change.fields }).filter(([, value]) => value !== "-");
  const changed = { id, fields: Object.fromEntries(fields), groups: change.groups ?? thing.groups };
  return [{ id: mind, perception: perceptionWith(told, changed) }];
}

/** @param {Game} game @param {string} mind @param {string} id @param {{fields?: Fields, groups?: string[]}} change */
export function changeThing(game, mind, id, change) {
  return game.play(async () => ({ told: await toldOfChange(game, mind, id, change) }));
}

/**
 * A spot a few paces from the mind, each a good way round from the one before.
 * @param {Told} told
 */
function freeSpot(told) {
  const count = thingsIn(told).length;
  const [angle, distance] = [count * 2.4, 4 + count / 3];
  const { PosX = 0, PosZ = 0 } = told.self;
  return {
    PosX: Math.round(Number(PosX) + distance * Math.cos(angle)),
    PosZ: Math.round(Number(PosZ) + distance * Math.sin(angle)),
  };
}

/**
 * In a pack's tests, a group is a belief like any other, and only its name tells it: `InSight`, `InInventory`.
 * @param {Subject} subject
 * @param {Game} game
 * @param {{id: string, fields: Fields}} example
 */
export function addThing({ glance, overview }, game, { id: wish, fields: given }) {
  return game.play(async () => {
    const told = await game.perceptionOf(glance.id);
    const isInSight = given[usualGroup] || "PosX" in given;
    const group = Object.keys(given).find((key) => !isInSight && /^In[A-Z]/.test(key) && given[key]) ?? usualGroup;
    const own = Object.fromEntries(Object.entries(given).filter(([key]) => key !== group));
    const [fields, groups] = [group === usualGroup ? { ...own, ...freeSpot(told) } : own, [group]];
    const id = freeId(
      wish,
      [...thingsIn(told), ...overview.minds].map((one) => one.id),
    );
    return { told: [{ id: glance.id, perception: perceptionWith(told, { id, fields, groups }) }] };
  });
}

/** @param {Subject} subject @param {Game} game @param {Examples["things"]} things */
export function addScenery({ glance }, game, things) {
  return game.play(async () => {
    const known = thingsIn(await game.perceptionOf(glance.id));
    const seen = known.filter(({ groups }) => groups.includes(usualGroup)).map(({ id }) => id);
    const added = things.filter(({ id }) => !known.some((thing) => thing.id === id));
    const members = [...seen, ...added.map(({ id, fields }) => ({ ...fields, id }))];
    return { told: [{ id: glance.id, perception: { groups: { [usualGroup]: members } } }] };
  });
}

/**
 * It and the chosen mind see each other.
 * @param {Subject} subject
 * @param {Game} game
 * @param {string} character
 */
export function addMind({ glance, overview }, game, character) {
  return game.play(async () => {
    const told = await game.perceptionOf(glance.id);
    const id = freeId(
      character,
      overview.minds.map((mind) => mind.id),
    );
    const [spot, groups] = [freeSpot(told), [usualGroup]];
    const [PosX, PosZ] = glance.at ?? [0, 0];
    const self = { ...(await game.sceneOf(character))?.self, ...spot };
    const sight = { self, groups: { [usualGroup]: [{ id: glance.id, PosX, PosZ }] } };
    const fields = { ...thingsIn(told).find((thing) => thing.id === id)?.fields, ...spot };
    return {
      told: [
        { id, character, perception: sight },
        { id: glance.id, perception: perceptionWith(told, { id, fields, groups }) },
      ],
    };
  });
}

/**
 * What takes a mind or a thing to a place on the map. Every mind that perceives it sees that.
 * @param {Subject} subject
 */
export function moverFor({ root, overview }) {
  const game = gameOf(root);
  return (/** @type {string} */ id, /** @type {Point} */ place) => {
    const [PosX, PosZ] = place.map((value) => Math.round(value * 10) / 10);
    const fields = { PosX, PosZ };
    const tell = (/** @type {Glance} */ mind) =>
      mind.id === id ? [{ id, perception: { self: fields } }] : toldOfChange(game, mind.id, id, { fields });
    return game.play(async () => ({ told: (await Promise.all(overview.minds.map(tell))).flat() }));
  };
}
