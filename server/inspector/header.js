// The world, its clock and facts, and whether the page follows it.

import { connection } from "./api.js";
import { simControls } from "./controls.js";
import { h } from "./dom.js";
import { redraw } from "./live.js";
import { hold, isHeld, pastOf, returnToPresent } from "./moments.js";
import { chosen, go } from "./place.js";
import { iconButton, picker } from "./widgets.js";
import { clock, plain, timeOf } from "./words.js";

/** @import {Scope} from "./main.js" */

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

/** @param {Overview} overview @param {Glance} [mind] @param {Sim} [sim] */
function worldFacts(overview, mind, sim) {
  const facts = Object.entries(overview.world).map(([key, value]) => [key, plain(value)]);
  const title = "The game time that has passed";
  return [
    h("span.time", { title }, clock(timeOf(overview, mind)), sim && h("span.dim", ` / ${clock(sim.seconds)}`)),
    h(
      "div.facts",
      { title: facts.map((fact) => fact.join(": ")).join("\n") },
      facts.slice(0, 20).map(([key, value]) => h("span", h("span.dim", key), ` ${value}`)),
    ),
  ];
}

/** @param {Overview} [present] @param {Past} [past] */
function holdButton(present, past) {
  const onclick = () => (isHeld() ? returnToPresent() : present && hold(present, past));
  const following = past?.kept?.recording ? ["calm", "Recording"] : ["good", "Live"];
  const [tone, text] = connection.isLost ? ["bad", "Offline"] : isHeld() ? ["warn", "Held"] : following;
  const title = isHeld() ? "Follow the world again" : "Hold the page still to read it, while the world goes on";
  return h(
    "button.hold",
    { type: "button", title, "aria-pressed": isHeld(), "aria-keyshortcuts": "h", onclick },
    h("span.dot", { classes: tone }),
    text,
  );
}

/** @param {string[]} worlds */
function worldPicker(worlds) {
  const world = chosen("sandbox") ? undefined : worlds.find((name) => name === chosen("world"));
  const options = [...(world ? [] : [["", "Choose a world"]]), ...worlds.map((name) => [name, name])];
  return worlds.length > 0 && picker("World", options, world ?? "", (name) => go({ world: name, mind: undefined }));
}

function sandboxButton() {
  const isIn = Boolean(chosen("sandbox"));
  const onclick = () => go({ sandbox: "new", moment: undefined });
  const title = "Try a character in a scratch world, of which nothing is saved";
  return h("button", { type: "button", title, onclick }, isIn ? "New sandbox" : "Sandbox");
}

/** @param {string[]} worlds @param {Scope} [scope] */
export function header(worlds, scope) {
  const { root = "", present, overview, subject } = scope ?? {};
  const sim = present?.data?.sim;
  return h(
    "header",
    h("h1", h("img", { src: "inspector.files/icon.svg", alt: "" }), "wits"),
    worldPicker(worlds),
    overview && chosen("sandbox") && h("span.chip.accent", { title: "Nothing here is saved" }, "sandbox"),
    overview && h("span.pack", { title: sim?.description }, h("span.dim", "pack "), overview.pack),
    sim && simControls(root, sim, present.askedAt ?? 0),
    overview ? worldFacts(overview, subject?.glance, sim) : h("div.facts"),
    !connection.needsToken && [sandboxButton(), holdButton(present?.data, present?.data && pastOf(root).data)],
    iconButton("theme", "Light or dark", switchTheme),
  );
}
