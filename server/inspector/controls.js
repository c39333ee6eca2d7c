// The controls of a simulation.

import { h } from "./dom.js";
import { freeze, redraw, send } from "./live.js";
import { returnToPresent } from "./moments.js";
import { iconButton, picker } from "./widgets.js";
import { short } from "./words.js";

/** @typedef {Partial<Sim> & {restart?: boolean, step?: boolean}} Order */

const speeds = [0.25, 1, 2, 5, 10, 25, 100, 1000];

/**
 * What has been ordered, and is yet to show in an overview. Without it, a quick second click would repeat the first.
 * @type {Partial<Sim>}
 */
let wish = {};
let ordersOnTheirWay = 0;
let lastAnsweredAt = 0;
/** Two requests at once could overtake each other. */
let queue = Promise.resolve();

/** @param {string} root @param {Order} body */
function order(root, body) {
  const { paused = body.step ? true : undefined, speed, restart } = body;
  if (paused !== undefined) wish.paused = paused;
  if (speed !== undefined) wish.speed = speed;
  if (restart) wish.over = false;
  // What is set going is to be seen going.
  if (speed === undefined && body.paused !== true) returnToPresent();
  freeze(false);
  ordersOnTheirWay += 1;
  queue = queue.then(async () => {
    const { error } = await send(`${root}/sim`, body);
    if (error) wish = {};
    ordersOnTheirWay -= 1;
    lastAnsweredAt = performance.now();
    redraw();
  });
}

/** @param {string} root @param {Sim} sim */
function scenePicker(root, { scenes, scene, variant }) {
  const choices = scenes.map((each, index) => [`${index}`, [each.scene, each.variant].filter(Boolean).join(": ")]);
  const present = scenes.findIndex((each) => each.scene === scene && each.variant === variant);
  return scenes.length > 1 && picker("Scene", choices, `${present}`, (index) => order(root, scenes[Number(index)]));
}

/** @param {string} root @param {Sim} known @param {number} askedAt When the overview that says so was asked for. */
export function simControls(root, known, askedAt) {
  if (ordersOnTheirWay === 0 && askedAt > lastAnsweredAt) wish = {};
  const sim = { ...known, ...wish };
  const isStill = sim.paused || sim.over;
  const playOrPause = () => {
    const { paused, over } = { ...known, ...wish };
    order(root, { paused: !paused && !over, restart: over });
  };
  const choices = [...new Set([...speeds, sim.speed])].sort((a, b) => a - b).map((speed) => [`${speed}`, `${speed}×`]);
  const reached = !isStill && sim.speed === known.speed ? sim.reached_speed : undefined;
  return h(
    "div.controls",
    { role: "group", "aria-label": "Simulation" },
    iconButton(isStill ? "play" : "pause", isStill ? "Play" : "Pause", playOrPause, { "aria-keyshortcuts": "p" }),
    iconButton("step", "Step", () => order(root, { step: true }), { disabled: sim.over, "aria-keyshortcuts": "." }),
    iconButton("restart", "Start again", () => order(root, { restart: true })),
    picker("Speed", choices, `${sim.speed}`, (speed) => order(root, { speed: Number(speed) })),
    scenePicker(root, sim),
    reached !== undefined &&
      h("span.chip.warn", { title: "This machine cannot play it faster" }, `runs at ${short(reached)}×`),
  );
}
