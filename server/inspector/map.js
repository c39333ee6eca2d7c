// The map: every mind where it believes itself to be, and what the chosen one sees and remembers.

import { Camera } from "./camera.js";
import { h } from "./dom.js";
import { live, redraw } from "./live.js";
import { Painter } from "./painter.js";
import { go } from "./place.js";
import { iconButton } from "./widgets.js";
import { counted, deed, nameOf, plain } from "./words.js";

/** @import {Caption, Figure, Mark, Scene} from "./painter.js" */

/** Minds glide to where they were last reported, and are two thirds of the way there after this long. */
const glideMs = 140;
const reach = 12;
const markRadius = 5;
const mostFields = 12;
const prefersStill = matchMedia("(prefers-reduced-motion: reduce)");

class WorldMap {
  camera = new Camera();
  /** @type {"fit" | "follow" | "free"} */
  mode = "fit";
  /** @type {Scene} */
  scene = { figures: [], things: [] };
  /** @type {HTMLCanvasElement | undefined} */
  canvas;
  /** @type {Point | undefined} */
  pointer;
  /** @type {Caption[]} */
  #captions = [];
  /**
   * In a sandbox, what is told where a mind or a thing has been dragged to.
   * @type {((id: string, place: Point) => unknown) | undefined}
   */
  mover;
  /** @type {Glance | Thing | undefined} */
  #carried;
  #dragged = 0;
  #lastFrame = 0;
  #isFramePending = false;
  /** @type {Map<string, string>} */
  #colours = new Map();

  /** @param {string} world */
  constructor(world) {
    this.world = world;
  }

  /** @param {Glance[]} minds @param {Glance | undefined} chosen @param {Thing[]} things */
  show(minds, chosen, things) {
    const drawn = new Map(this.scene.figures.map((figure) => [figure.mind.id, figure.at]));
    /** @type {Figure[]} */
    const figures = minds.flatMap((mind) => (mind.at ? [{ mind, at: drawn.get(mind.id) ?? [...mind.at] }] : []));
    this.scene = { figures, things, chosen: figures.find((figure) => figure.mind === chosen) };
    this.#requestFrame();
  }

  /** @param {WorldMap["mode"]} mode */
  setMode(mode) {
    this.mode = mode;
    if (mode === "fit") this.camera.fit(this.points(), true);
    redraw();
  }

  /** @param {number} factor @param {Point} [pivot] */
  zoom(factor, pivot) {
    this.camera.zoom(factor, this.mode === "follow" ? undefined : pivot);
    this.setMode(this.mode === "follow" ? "follow" : "free");
  }

  /** @param {number} right @param {number} down */
  pan(right, down) {
    this.camera.pan(right, down);
    this.setMode("free");
  }

  points() {
    return [...this.scene.figures.map((figure) => figure.mind), ...this.scene.things].flatMap(({ at }) =>
      at ? [at] : [],
    );
  }

  /**
   * What is under the pointer: a mark that it is right on, or else a name, or else the nearest mark. A mind wins over a
   * thing at the same place. `others` are the minds that are drawn on the same spot, by turns.
   * @returns {{mind?: Glance, thing?: Thing, others?: Glance[]}}
   */
  pointedAt() {
    const { pointer, scene } = this;
    if (!pointer) return {};
    const [x, y] = pointer;
    const things = scene.things.flatMap((thing) => (thing.at ? [{ thing, at: thing.at }] : []));
    /** @type {Mark | undefined} */
    let nearest;
    let least = reach;
    for (const mark of [...scene.figures, ...things]) {
      const distance = this.#pixelsBetween(mark.at, pointer) + ("thing" in mark ? markRadius : 0);
      if (distance < least) [nearest, least] = [mark, distance];
    }
    const named = this.#captions.find(({ box: [a, b, c, d] }) => x >= a && x <= a + c && y >= b && y <= b + d);
    if (named && least > markRadius) return named.mark;
    return nearest?.mind ? this.#stackAt(nearest.at) : (nearest ?? {});
  }

  /** @param {Point} place In the world. @param {Point} pixel */
  #pixelsBetween(place, [x, y]) {
    const [left, top] = this.camera.toScreen(place);
    return Math.hypot(left - x, top - y);
  }

  /**
   * If the chosen mind is on that spot, the one after it comes first, so that each click gives the next.
   * @param {Point} at
   */
  #stackAt(at) {
    const { figures, chosen } = this.scene;
    const stack = figures.filter((figure) => this.#pixelsBetween(figure.at, this.camera.toScreen(at)) < markRadius);
    const first =
      chosen && stack.includes(chosen) ? stack.indexOf(chosen) + 1 : stack.findIndex((one) => one.at === at);
    const [mind, ...others] = [...stack.slice(first), ...stack.slice(0, first)].map((figure) => figure.mind);
    return { mind, others };
  }

  handlers() {
    return {
      mounted: (/** @type {HTMLCanvasElement} */ canvas) => {
        this.canvas = canvas;
        new ResizeObserver(() => this.#requestFrame()).observe(canvas);
      },
      onpointerdown: (/** @type {PointerEvent} */ event) => {
        this.#dragged = 0;
        this.pointer = [event.offsetX, event.offsetY];
        const { mind, thing } = this.mover ? this.pointedAt() : {};
        this.#carried = mind ?? (thing?.groups.length ? thing : undefined);
        this.canvas?.setPointerCapture(event.pointerId);
      },
      onpointerup: () => {
        if (this.#carried?.at && this.#dragged >= 4) this.mover?.(this.#carried.id, this.#carried.at);
        this.#carried = undefined;
      },
      onpointermove: (/** @type {PointerEvent} */ event) =>
        this.#move([event.offsetX, event.offsetY], event.buttons === 1),
      onpointerleave: () => this.#move(undefined, false),
      onclick: () => {
        const mind = this.#dragged < 4 && this.pointedAt().mind;
        if (mind) go({ mind: mind.id });
      },
      onwheel: (/** @type {WheelEvent} */ event) => {
        event.preventDefault();
        this.zoom(event.deltaY < 0 ? 1.2 : 1 / 1.2, [event.offsetX, event.offsetY]);
      },
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        const way = { ArrowLeft: [-40, 0], ArrowRight: [40, 0], ArrowUp: [0, -40], ArrowDown: [0, 40] }[event.key];
        if (!way) return;
        event.preventDefault();
        this.pan(way[0], way[1]);
      },
    };
  }

  /** @param {Point | undefined} to @param {boolean} isDragging */
  #move(to, isDragging) {
    const from = this.pointer;
    this.pointer = to;
    if (isDragging && from && to) {
      this.#dragged += Math.hypot(to[0] - from[0], to[1] - from[1]);
      if (this.#dragged >= 4 && this.#carried) this.#carried.at = this.camera.toWorld(to);
      else if (this.#dragged >= 4) this.pan(from[0] - to[0], from[1] - to[1]);
    }
    redraw();
  }

  /**
   * A colour of the style sheet, as the present theme has it.
   * @param {HTMLElement} probe
   * @param {string} name
   */
  #colour(probe, name) {
    let colour = this.#colours.get(name);
    if (!colour) {
      probe.style.color = `var(--${name})`;
      this.#colours.set(name, (colour = getComputedStyle(probe).color));
    }
    return colour;
  }

  #requestFrame() {
    if (this.#isFramePending) return;
    this.#isFramePending = true;
    requestAnimationFrame((now) => {
      this.#isFramePending = false;
      if (this.canvas?.isConnected) this.#frame(this.canvas, now);
    });
  }

  /**
   * Returns whether anything is still on its way.
   * @param {number} share
   */
  #glide(share) {
    const { camera, scene } = this;
    if (this.mode === "fit" && !this.#carried) camera.fit(this.points());
    if (this.mode === "follow" && scene.chosen && !this.#carried) [camera.goal.x, camera.goal.y] = scene.chosen.at;
    let isMoving = camera.glide(share);
    for (const { mind, at } of scene.figures) {
      const [x, y] = mind.at ?? at;
      const isFar = Math.hypot(x - at[0], y - at[1]) * camera.now.scale > 0.3;
      at[0] += (x - at[0]) * (isFar ? share : 1);
      at[1] += (y - at[1]) * (isFar ? share : 1);
      isMoving ||= isFar;
    }
    return isMoving;
  }

  /** @param {HTMLCanvasElement} canvas @param {number} now */
  #frame(canvas, now) {
    const { camera } = this;
    const pen = canvas.getContext("2d");
    if (!pen) return;
    [camera.width, camera.height] = [canvas.clientWidth, canvas.clientHeight];
    const [width, height] = [camera.width, camera.height].map((size) => Math.round(size * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const { theme = "" } = document.documentElement.dataset;
    if (this.#colours.get("theme") !== theme) this.#colours = new Map([["theme", theme]]);
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.clearRect(0, 0, camera.width, camera.height);
    if (this.points().length === 0) return;

    const elapsed = Math.min(now - this.#lastFrame, 50);
    this.#lastFrame = now;
    if (this.#glide(prefersStill.matches ? 1 : 1 - Math.exp(-elapsed / glideMs))) this.#requestFrame();
    const painter = new Painter(pen, camera, (name) => this.#colour(canvas, name));
    const overlays = /** @type {HTMLElement[]} */ ([
      ...(canvas.parentElement?.querySelectorAll(".controls, .legend") ?? []),
    ]);
    painter.paint(
      this.scene,
      overlays.map((each) => [each.offsetLeft, each.offsetTop, each.offsetWidth, each.offsetHeight]),
    );
    this.#captions = painter.captions;
  }
}

let map = new WorldMap("");

function tooltip() {
  const { mind, thing, others = [] } = map.pointedAt();
  if (!map.pointer || (!mind && !thing)) return null;
  const rows = mind
    ? mind.doing.map((doing) => [doing.layer, doing.utterance ?? deed(doing)])
    : Object.entries(thing?.fields ?? {}).map(([key, value]) => [key, plain(value)]);
  const [x, y] = map.pointer;
  const [isRight, isLow] = [x > map.camera.width / 2, y > map.camera.height / 2];
  const translate = `${isRight ? "calc(-100% - 14px)" : "14px"} ${isLow ? "-100%" : "0"}`;
  return h(
    "div.tooltip",
    { role: "tooltip", style: { left: `${x}px`, top: `${y}px`, translate } },
    h(
      "div.clip",
      h("strong", mind ? nameOf(mind) : thing?.id),
      h("span.dim", " ", mind ? mind.character : thing?.groups.join(", ") || "remembered"),
    ),
    rows.slice(0, mostFields).map(([key, value]) => h("div.clip", h("span.dim", key), ` ${value}`)),
    rows.length > mostFields && h("div.dim", `And ${rows.length - mostFields} more, under Beliefs.`),
    others.length > 0 && h("div.dim.clip", `Each click picks the next here: ${others.map(nameOf).join(", ")}`),
  );
}

/** @param {Thing[]} things */
function legend(things) {
  const seen = things.filter((thing) => thing.groups.length > 0).length;
  return h(
    "div.legend",
    h("span", h("i.seen"), `sees ${seen}`),
    h("span", h("i.remembered"), `remembers ${things.length - seen}`),
    h("span", h("i.aim"), "target"),
    map.mover && h("span", "drag to move"),
  );
}

/** @param {string} world @param {Overview} overview @param {Subject} [subject] @param {WorldMap["mover"]} [mover] */
export function mapPanel(world, { minds }, subject, mover) {
  if (map.world !== world) map = new WorldMap(world);
  map.mover = mover;
  /** @type {Thing[] | undefined} */
  const known = subject ? live(`${subject.path}/surroundings`).data?.things : [];
  const things = known ?? map.scene.things;
  map.show(minds, subject?.glance, things);
  const label = `A map of ${counted(map.scene.figures.length, "mind")}. The arrow keys move it.`;
  const isBlank = map.points().length === 0;
  return h(
    "section.map",
    { "aria-label": "Map" },
    h("canvas", {
      key: world,
      role: "img",
      "aria-label": label,
      tabindex: 0,
      ...(isBlank ? { mounted: map.handlers().mounted } : map.handlers()),
    }),
    isBlank &&
      h(
        "p.note.lone",
        "Nothing here has a position. Send ",
        h("code", "PosX"),
        " and ",
        h("code", "PosZ"),
        " to get a map.",
      ),
    !isBlank &&
      h(
        "div.controls",
        iconButton("plus", "Zoom in", () => map.zoom(1.5), { "aria-keyshortcuts": "+" }),
        iconButton("minus", "Zoom out", () => map.zoom(1 / 1.5), { "aria-keyshortcuts": "-" }),
        iconButton("fit", "Show all", () => map.setMode("fit"), {
          "aria-pressed": map.mode === "fit",
          "aria-keyshortcuts": "0",
        }),
        iconButton("follow", "Follow the chosen mind", () => map.setMode("follow"), {
          "aria-pressed": map.mode === "follow",
          "aria-keyshortcuts": "f",
        }),
      ),
    subject && !isBlank && legend(things),
    tooltip(),
  );
}
