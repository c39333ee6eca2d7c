// Draws one frame of the map.

import { cut, nameOf, toneOfMood } from "./words.js";

/** @import {Camera} from "./camera.js" */
/** @typedef {{mind: Glance, at: Point}} Figure A mind, at where it is drawn just now. */
/** @typedef {{figures: Figure[], chosen?: Figure, things: Thing[]}} Scene */
/** @typedef {{at: Point, mind?: Glance, thing?: Thing}} Mark A mind or a thing, and where it is drawn. */
/** @typedef {{box: number[], mark: Mark}} Caption */

/** With more minds than this in view, they are smaller, and only the chosen one is named. */
const crowd = 150;
const mostBubbles = 5;
const mostPlacesNamed = 150;

/** @param {Thing} thing */
function labelOf({ id, fields }) {
  return String(fields.Name ?? fields.Entity ?? id);
}

export class Painter {
  /**
   * What text covers so far, each as left, top, width and height.
   * @type {number[][]}
   */
  #taken = [];
  /**
   * Where each name and each bubble has been put, so that it can be pointed at.
   * @type {Caption[]}
   */
  captions = [];

  /** @param {CanvasRenderingContext2D} pen @param {Camera} camera @param {(name: string) => string} colour */
  constructor(pen, camera, colour) {
    this.pen = pen;
    this.camera = camera;
    this.colour = colour;
  }

  /** @param {Scene} scene @param {number[][]} covered The boxes of what lies over the map. */
  paint({ figures, chosen, things }, covered) {
    this.#taken.push(...covered);
    const visible = figures.filter((figure) => this.#isInView(figure.at));
    const radius = visible.length > crowd ? 2.5 : 5;
    const minds = new Set(figures.map((figure) => figure.mind.id));
    const placed = things.flatMap((thing) => (thing.at && this.#isInView(thing.at) ? [{ thing, at: thing.at }] : []));
    const seen = new Set(things.filter((thing) => thing.groups.length > 0).map((thing) => thing.id));
    const places = placed.filter(({ thing }) => !minds.has(thing.id));

    this.#grid();
    for (const { thing, at } of places) this.#thing(at, seen.has(thing.id));
    for (const { thing, at } of placed)
      if (minds.has(thing.id) && !seen.has(thing.id)) this.#disc(at, radius - 1, "", "faint");
    const target = chosen && this.#aim(chosen, figures, things);
    for (const { mind, at } of visible) {
      if (seen.has(mind.id)) this.#disc(at, radius + 3, "", "sight");
      this.#disc(at, radius, toneOfMood(mind.mood), radius > 3 ? "surface" : "");
    }
    if (chosen) {
      this.#disc(chosen.at, 10, "accent-wash", "accent");
      this.#disc(chosen.at, 5.5, toneOfMood(chosen.mind.mood), "surface");
      this.#label(chosen, nameOf(chosen.mind), "accent", 12, 700);
    }
    const others = visible.length > crowd ? [] : visible.filter((figure) => figure !== chosen);
    this.#bubbles(chosen ? [chosen, ...others] : others);
    for (const { at } of others) this.#cover(at, 5);
    for (const figure of others) this.#label(figure, nameOf(figure.mind), "text", 11, 600);
    const named = places.length > mostPlacesNamed ? places.filter(({ thing }) => thing === target) : places;
    for (const { at } of named) this.#cover(at, 3);
    named.sort((a, b) => Number(b.thing === target) - Number(a.thing === target));
    for (const mark of named) this.#label(mark, labelOf(mark.thing), mark.thing === target ? "accent" : "dim", 10, 400);
  }

  /**
   * Keeps text off a mark.
   * @param {Point} at
   * @param {number} radius
   */
  #cover(at, radius) {
    const [x, y] = this.camera.toScreen(at);
    this.#taken.push([x - radius, y - radius, 2 * radius, 2 * radius]);
  }

  /** @param {Point} at */
  #isInView(at) {
    const [x, y] = this.camera.toScreen(at);
    return x > -10 && y > -10 && x < this.camera.width + 10 && y < this.camera.height + 10;
  }

  #grid() {
    const { pen, camera } = this;
    const least = 48 / camera.now.scale;
    const decade = 10 ** Math.floor(Math.log10(least));
    const gap = decade * ([1, 2, 5].find((times) => decade * times >= least) ?? 10) * camera.now.scale;
    const [left, top] = camera.toScreen([0, 0]).map((origin) => origin % gap);
    pen.fillStyle = this.colour("grid");
    for (let x = left; x < camera.width; x += gap) pen.fillRect(Math.round(x), 0, 1, camera.height);
    for (let y = top; y < camera.height; y += gap) pen.fillRect(0, Math.round(y), camera.width, 1);
  }

  /**
   * @param {Point} at
   * @param {number} radius
   * @param {string} fill
   * @param {string} edge
   */
  #disc(at, radius, fill, edge) {
    this.pen.beginPath();
    this.pen.arc(...this.camera.toScreen(at), radius, 0, 2 * Math.PI);
    this.#ink(fill, edge);
  }

  /** @param {Point} at @param {boolean} isSeen */
  #thing(at, isSeen) {
    const [x, y] = this.camera.toScreen(at);
    this.pen.beginPath();
    this.pen.rect(x - 2.5, y - 2.5, 5, 5);
    this.#ink(isSeen ? "sight" : "", isSeen ? "" : "faint");
  }

  /** @param {string} fill @param {string} edge */
  #ink(fill, edge) {
    const { pen } = this;
    if (fill) {
      pen.fillStyle = this.colour(fill);
      pen.fill();
    }
    if (!edge) return;
    Object.assign(pen, { strokeStyle: this.colour(edge), lineWidth: 1.25 });
    pen.stroke();
  }

  /**
   * Draws a line to where the mind believes its target to be, and returns that.
   * @param {Figure} figure
   * @param {Figure[]} figures
   * @param {Thing[]} things
   */
  #aim({ mind, at }, figures, things) {
    const id = mind.doing.find((doing) => doing.target)?.target;
    const thing = things.find((one) => one.id === id);
    const truth = figures.find((figure) => figure.mind.id === id)?.at;
    const there = thing?.groups.length === 0 ? thing.at : (truth ?? thing?.at);
    if (!there) return undefined;
    const { pen, camera } = this;
    pen.beginPath();
    pen.moveTo(...camera.toScreen(at));
    pen.lineTo(...camera.toScreen(there));
    pen.setLineDash([4, 3]);
    this.#ink("", "accent");
    pen.setLineDash([]);
    this.#disc(there, 8, "", "accent");
    return thing;
  }

  /**
   * Takes a box for text, if it is free and on the map.
   * @param {number[]} box
   * @param {Mark} mark
   */
  #claim(box, mark) {
    const [x, y, width, height] = box;
    if (x < 0 || y < 0 || x + width > this.camera.width || y + height > this.camera.height) return false;
    if (this.#taken.some(([a, b, c, d]) => x < a + c && a < x + width && y < b + d && b < y + height)) return false;
    this.#taken.push(box);
    this.captions.push({ box, mark });
    return true;
  }

  /**
   * Beside the point, wherever there is room.
   * @param {Mark} mark
   * @param {string} name
   * @param {string} colour
   * @param {number} size
   * @param {number} weight
   */
  #label(mark, name, colour, size, weight) {
    const { pen } = this;
    const text = cut(name, 24);
    Object.assign(pen, { font: `${weight} ${size}px system-ui, sans-serif`, textBaseline: "top", lineJoin: "round" });
    const width = pen.measureText(text).width;
    const [x, y] = this.camera.toScreen(mark.at);
    const gap = size > 11 ? 12 : size - 3;
    const spots = [
      [x - width / 2, y + gap],
      [x + gap, y - size / 2],
      [x - gap - width, y - size / 2],
      [x - width / 2, y - gap - size],
    ];
    const spot = spots.find(([left, top]) => this.#claim([left - 1, top, width + 2, size], mark));
    if (!spot) return;
    Object.assign(pen, { strokeStyle: this.colour("ground"), lineWidth: 3, fillStyle: this.colour(colour) });
    pen.strokeText(text, spot[0], spot[1]);
    pen.fillText(text, spot[0], spot[1]);
  }

  /** @param {Figure[]} figures */
  #bubbles(figures) {
    const { pen, camera } = this;
    const speakers = figures.flatMap(({ mind, at }) =>
      mind.doing.flatMap(({ utterance }) => (utterance ? [{ mind, at, utterance }] : [])),
    );
    Object.assign(pen, { font: "11px system-ui, sans-serif", textBaseline: "middle" });
    for (const { mind, at, utterance } of speakers.slice(0, mostBubbles)) {
      const text = cut(utterance, 44);
      const width = pen.measureText(text).width + 14;
      const [x, y] = camera.toScreen(at);
      const left = Math.max(Math.min(x - width / 2, camera.width - width - 4), 4);
      if (!this.#claim([left, y - 36, width, 20], { mind, at })) continue;
      pen.beginPath();
      pen.roundRect(left, y - 36, width, 20, 7);
      pen.moveTo(x, y - 16);
      pen.lineTo(x, y - 7);
      this.#ink("surface", "faint");
      pen.fillStyle = this.colour("text");
      pen.fillText(text, left + 7, y - 25.5);
    }
  }
}
