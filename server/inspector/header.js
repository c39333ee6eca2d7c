// The world, its clock and facts, and the controls of a simulation.

import { connection } from "./api.js";
import { h } from "./dom.js";
import { page, redraw, refresh, send } from "./live.js";
import { go } from "./place.js";
import { iconButton } from "./widgets.js";
import { clock, plain } from "./words.js";

const speeds = [0.25, 1, 2, 5, 10, 25, 100, 1000];
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

function theme() {
  return localStorage.getItem("theme") ?? (prefersDark.matches ? "dark" : "light");
}

export function restoreTheme() {
  document.documentElement.dataset.theme = theme();
  redraw();
}

prefersDark.addEventListener("change", restoreTheme);

/** Going back to the system's theme means following it again. */
function switchTheme() {
  const wantsDark = theme() === "light";
  if (wantsDark === prefersDark.matches) localStorage.removeItem("theme");
  else localStorage.setItem("theme", wantsDark ? "dark" : "light");
  restoreTheme();
}

/**
 * @param {string} label
 * @param {string[][]} options Each a value and its text.
 * @param {string} value
 * @param {(value: string) => void} picked
 */
function picker(label, options, value, picked) {
  const onchange = (/** @type {{target: HTMLSelectElement}} */ event) => picked(event.target.value);
  return h(
    "select",
    { "aria-label": label, title: label, onchange },
    options.map(([each, text]) => h("option", { key: each, value: each, selected: each === value }, text)),
  );
}

/** @param {Sim} sim @param {(body: object) => void} order */
function scenePicker({ scenes, scene, variant }, order) {
  const choices = scenes.map((each, index) => [`${index}`, [each.scene, each.variant].filter(Boolean).join(": ")]);
  const present = scenes.findIndex((each) => each.scene === scene && each.variant === variant);
  return scenes.length > 1 && picker("Scene", choices, `${present}`, (index) => order(scenes[Number(index)]));
}

/** @param {string} world @param {Sim} sim */
function simControls(world, sim) {
  const order = (/** @type {object} */ body) => send(`v1/worlds/${world}/sim`, body);
  const isStill = sim.paused || sim.over;
  const playOrPause = () => order({ paused: !isStill, restart: sim.over });
  const choices = [...new Set([...speeds, sim.speed])].sort((a, b) => a - b).map((speed) => [`${speed}`, `${speed}×`]);
  return h(
    "div.controls",
    { role: "group", "aria-label": "Simulation" },
    iconButton(isStill ? "play" : "pause", isStill ? "Play" : "Pause", playOrPause, { "aria-keyshortcuts": "p" }),
    iconButton("step", "Step", () => order({ step: true }), { disabled: sim.over, "aria-keyshortcuts": "." }),
    iconButton("restart", "Start again", () => order({ restart: true })),
    picker("Speed", choices, `${sim.speed}`, (speed) => order({ speed: Number(speed) })),
    scenePicker(sim, order),
  );
}

/** @param {Overview} overview */
function worldFacts({ time, sim, world }) {
  const facts = Object.entries(world).map(([key, value]) => [key, plain(value)]);
  return [
    h("span.time", { title: "Game time" }, clock(time), sim && h("span.dim", ` / ${clock(sim.seconds)}`)),
    h(
      "div.facts",
      { title: facts.map((fact) => fact.join(": ")).join("\n") },
      facts.slice(0, 20).map(([key, value]) => h("span", h("span.dim", key), ` ${value}`)),
    ),
  ];
}

function holdButton() {
  const onclick = () => {
    page.isHeld = !page.isHeld;
    (page.isHeld ? redraw : refresh)();
  };
  const [tone, text] = connection.isLost ? ["bad", "Offline"] : page.isHeld ? ["warn", "Held"] : ["good", "Live"];
  const title = page.isHeld ? "Follow the world again" : "Hold the page still to read it, while the world goes on";
  return h(
    "button.hold",
    { type: "button", title, "aria-pressed": page.isHeld, "aria-keyshortcuts": "h", onclick },
    h("span.dot", { classes: tone }),
    text,
  );
}

/** @param {string[]} worlds @param {string} [world] @param {Overview} [overview] */
export function header(worlds, world, overview) {
  const options = [...(world ? [] : [["", "Choose a world"]]), ...worlds.map((name) => [name, name])];
  return h(
    "header",
    h("h1", h("img", { src: "inspector.files/icon.svg", alt: "" }), "wits"),
    worlds.length > 0 && picker("World", options, world ?? "", (name) => go({ world: name, mind: undefined })),
    overview && h("span.pack", { title: overview.sim?.description }, h("span.dim", "pack "), overview.pack),
    world && overview?.sim && simControls(world, overview.sim),
    overview ? worldFacts(overview) : h("div.facts"),
    !connection.needsToken && holdButton(),
    iconButton("theme", "Light or dark", switchTheme),
  );
}
