// What the pack says, as opposed to what one decision looked at.

import { live } from "./live.js";
import { revisionOf } from "./packs.js";
import { takeApart } from "./words.js";

export class PackOutline {
  /** @type {Map<Shape, string>} */
  #reaches = new Map();

  /** @param {Outline} outline */
  constructor({ deciders, definitions }) {
    this.isKnown = deciders.length > 0;
    this.deciders = new Map(deciders.map((shape) => [shape.name.toLowerCase(), shape]));
    this.definitions = new Set(definitions.map(({ name, arity }) => `${name.toLowerCase()}/${arity}`));
  }

  /** @param {{kind: string, name: string}} trace */
  deciderOf({ kind, name }) {
    const shape = this.deciders.get(name.toLowerCase());
    return shape?.kind === kind ? shape : undefined;
  }

  /** @param {string} name Such as `IsDark(bo)`. */
  defines(name) {
    const { head, args } = takeApart(name);
    return this.definitions.has(`${head.toLowerCase()}/${args.length}`);
  }

  /**
   * The names and actions of all that a part can lead to, through any deciders that it uses.
   * @param {Shape} shape
   */
  reach(shape) {
    if (!this.#reaches.has(shape)) {
      const found = new Set([shape]);
      for (const each of found) {
        const used = each.use && this.deciders.get(each.use.toLowerCase());
        for (const next of [...(each.children ?? []), ...(used ? [used] : [])]) found.add(next);
      }
      this.#reaches.set(shape, [...found].map((each) => `${each.name} ${each.do ?? ""}`).join(" "));
    }
    return this.#reaches.get(shape) ?? "";
  }
}

/** @type {WeakMap<Outline, PackOutline>} */
const built = new WeakMap();
/** @type {Outline} */
const nothing = { deciders: [], definitions: [] };

/**
 * Empty until it has come. It is asked for again when the pack is reloaded.
 * @param {Subject} subject
 */
export function outlineOf({ worldPath, overview }) {
  /** @type {Outline} */
  const outline = live(`${worldPath}/outline#${revisionOf(overview.pack)}`, 10_000).data ?? nothing;
  const known = built.get(outline) ?? new PackOutline(outline);
  built.set(outline, known);
  return known;
}
