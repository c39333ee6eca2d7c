// The page: a header, the minds, the map with the chosen mind under it, and the views of that mind.

import { connection, takeTokenFromAddress } from "./api.js";
import { beliefsView } from "./beliefs.js";
import { h, render } from "./dom.js";
import { header, restoreTheme } from "./header.js";
import { live, redraw, start } from "./live.js";
import { mapPanel } from "./map.js";
import { mindsPanel } from "./minds.js";
import { banners, tokenScreen, welcomeScreen } from "./notices.js";
import { packsView } from "./packs.js";
import { amend, chosen, chosenId, go } from "./place.js";
import { relationsView } from "./relations.js";
import { rumoursView } from "./rumours.js";
import { summaryPanel } from "./summary.js";
import { talkView } from "./talk.js";
import { timelineView } from "./timeline.js";
import { whyView } from "./why.js";
import { once } from "./widgets.js";
import { nameOf } from "./words.js";

/** @import {Reading} from "./live.js" */

const views = [
  { name: "why", title: "Why", draw: whyView },
  { name: "timeline", title: "Timeline", draw: timelineView },
  { name: "beliefs", title: "Beliefs", draw: beliefsView },
  { name: "talk", title: "Talk", draw: talkView },
  { name: "relations", title: "Relations", draw: relationsView },
  { name: "rumours", title: "Rumours", draw: rumoursView },
  { name: "packs", title: "Packs", draw: packsView },
];

/** @param {Subject} subject */
function viewsPanel(subject) {
  const index = Math.max(
    views.findIndex((view) => view.name === chosen("view")),
    0,
  );
  const { name, draw } = views[index];
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const turn = { ArrowLeft: views.length - 1, ArrowRight: 1 }[event.key];
    if (turn === undefined) return;
    const next = views[(index + turn) % views.length].name;
    amend({ view: next });
    document.getElementById(`tab-${next}`)?.focus();
  };
  return h(
    "section.views",
    h(
      "div.tabs",
      { role: "tablist", "aria-label": "Views", onkeydown },
      views.map((view) =>
        h(
          "button",
          {
            role: "tab",
            id: `tab-${view.name}`,
            "aria-selected": view.name === name,
            tabindex: view.name === name ? 0 : -1,
            onclick: () => go({ view: view.name }),
          },
          view.title,
        ),
      ),
    ),
    h(
      "div.view",
      { key: name, classes: name, role: "tabpanel", "aria-labelledby": `tab-${name}`, tabindex: 0 },
      draw(subject),
    ),
  );
}

/** @param {string} world @param {Overview} overview */
function worldScreen(world, overview) {
  const wanted = chosenId("mind");
  const glance = overview.minds.find((mind) => mind.id === wanted);
  // Another scene of a simulation has other minds.
  if (!glance && (!wanted || overview.sim) && overview.minds.length > 0) amend({ mind: overview.minds[0].id });
  if (overview.minds.length === 0) return welcomeScreen(world, overview.pack);
  document.title = `${glance ? `${nameOf(glance)} · ` : ""}${world} · wits`;
  const worldPath = `v1/worlds/${world}`;
  const subject = glance && { worldPath, overview, glance, path: `${worldPath}/minds/${glance.id}` };
  return h(
    "main.world",
    { classes: overview.sim && "simulated" },
    mindsPanel(overview.minds, wanted),
    h("div.stage", mapPanel(world, overview, subject), subject && summaryPanel(subject)),
    subject
      ? viewsPanel(subject)
      : h("section.views", h("p.note.lone", wanted && `This world has no mind ${wanted}. Choose another.`)),
  );
}

/**
 * A world's own token may not list the others, and the refusal says which world it opens.
 * @returns {Reading<string[]>}
 */
function worldNames() {
  /** @type {Reading<{worlds: {name: string}[]}>} */
  const { data, error } = live("v1/worlds", 1500);
  const own = error?.status === 403 ? /opens only the world (\S+)$/.exec(error.message)?.[1] : undefined;
  if (own && own !== chosenId("world")) amend({ world: own });
  return own ? { data: [own] } : { data: data?.worlds.map((world) => world.name), error };
}

function drawPage() {
  document.title = "wits";
  if (connection.needsToken) return render(document.body, header([]), tokenScreen());
  const names = worldNames();
  const wanted = chosenId("world");
  if (!wanted && names.data?.length) amend({ world: names.data[0] });
  const world = names.data?.find((name) => name === wanted);
  /** @type {Reading<Overview>} */
  const overview = world ? live(`v1/worlds/${world}/overview`, 250) : {};
  const screen = once(names, () =>
    world && overview.error?.status !== 404
      ? once(overview, (data) => worldScreen(world, data))
      : welcomeScreen(wanted),
  );
  render(document.body, header(names.data ?? [], world, overview.data), banners(overview.data), screen);
}

/** @param {KeyboardEvent} event */
function takeShortcut(event) {
  const isTyping = event.target instanceof Element && event.target.matches("input, select");
  if (isTyping && event.key === "Escape") /** @type {HTMLElement} */ (event.target).blur();
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  const view = views[Number(event.key) - 1];
  const owner = [...document.querySelectorAll("[aria-keyshortcuts]")].find(
    (element) => element.getAttribute("aria-keyshortcuts") === event.key,
  );
  if (view) go({ view: view.name });
  else if (owner instanceof HTMLInputElement) owner.select();
  else if (owner instanceof HTMLElement) owner.click();
  else return;
  event.preventDefault();
}

takeTokenFromAddress();
restoreTheme();
addEventListener("hashchange", redraw);
addEventListener("resize", redraw);
addEventListener("keydown", takeShortcut);
start(drawPage);
