// The page: a header, the minds, the map with the chosen mind under it, and the views of that mind.

import { connection, takeTokenFromAddress } from "./api.js";
import { beliefsView } from "./beliefs.js";
import { breakBanner } from "./breaks.js";
import { h, render } from "./dom.js";
import { header, restoreTheme } from "./header.js";
import { live, redraw, start } from "./live.js";
import { mapPanel } from "./map.js";
import { mindsPanel } from "./minds.js";
import { pastOf, pathAt, shownMoment, wantedMoment } from "./moments.js";
import { moverFor } from "./moves.js";
import { banners, lostMomentScreen, tokenScreen, welcomeScreen } from "./notices.js";
import { packsView } from "./packs.js";
import { amend, chosen, chosenId, go } from "./place.js";
import { relationsView } from "./relations.js";
import { rumoursView } from "./rumours.js";
import { sandboxBanner, sandboxRoot, sandboxScreen } from "./sandbox.js";
import { summaryPanel } from "./summary.js";
import { talkView } from "./talk.js";
import { testView } from "./testview.js";
import { timebar } from "./timebar.js";
import { pastTalkView, timelineView } from "./timeline.js";
import { whyView } from "./why.js";
import { once } from "./widgets.js";
import { nameOf } from "./words.js";
import { workbench } from "./workbench.js";

/** @import {Reading} from "./live.js" */
/**
 * A world or a sandbox, as it is and as it is shown. `root` is its route.
 * @typedef {{root: string, moment?: string, present: Reading<Overview>, shown: Reading<Overview>,
 *   overview?: Overview, subject?: Subject}} Scope
 */

const viewsOfAnyWorld = [
  { name: "why", title: "Why", draw: whyView },
  { name: "timeline", title: "Timeline", draw: timelineView },
  { name: "beliefs", title: "Beliefs", draw: beliefsView },
  { name: "talk", title: "Talk", draw: (/** @type {Subject} */ of) => (of.moment ? pastTalkView : talkView)(of) },
  { name: "relations", title: "Relations", draw: relationsView },
  { name: "rumours", title: "Rumours", draw: rumoursView },
  { name: "packs", title: "Packs", draw: packsView },
];

function viewsOnOffer() {
  return chosen("sandbox") ? [...viewsOfAnyWorld, { name: "test", title: "Test", draw: testView }] : viewsOfAnyWorld;
}

/** @param {Subject} subject */
function viewsPanel(subject) {
  const views = viewsOnOffer();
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

/** @param {string} root @returns {Scope} */
function scopeOf(root) {
  const moment = shownMoment(root);
  const worldPath = pathAt(root, moment);
  /** @type {Reading<Overview>} */
  const present = live(`${root}/overview`, moment ? 1000 : 250);
  /** @type {Reading<Overview>} */
  const shown = moment ? live(`${worldPath}/overview`) : present;
  const overview = shown.data;
  const glance = overview?.minds.find((mind) => mind.id === chosenId("mind"));
  const subject = overview &&
    glance && { root, moment, worldPath, overview, glance, path: `${worldPath}/minds/${glance.id}` };
  return { root, moment, present, shown, overview, subject };
}

/** @param {Scope} scope @param {Overview} overview */
function worldScreen({ root, moment, subject }, overview) {
  const [world, wanted, isSandbox] = [chosenId("world"), chosenId("mind"), Boolean(chosen("sandbox"))];
  // Another scene of a simulation has other minds.
  const mayChoose = !wanted || overview.sim || (isSandbox && !moment);
  if (!subject && mayChoose && overview.minds.length > 0) amend({ mind: overview.minds[0].id });
  if (overview.minds.length === 0 && !moment) return welcomeScreen(world, overview.pack);
  document.title = `${subject ? `${nameOf(subject.glance)} · ` : ""}${isSandbox ? "sandbox" : world} · wits`;
  const absence = moment
    ? `There was no mind ${wanted ?? "yet"} at that moment.`
    : `This world has no mind ${wanted}. Choose another.`;
  const hasNoContact = overview.sim || moment || pastOf(root).data?.kept?.recording;
  return h(
    "main.world",
    { classes: isSandbox ? "sandbox" : hasNoContact && "simulated", "aria-busy": moment !== wantedMoment() },
    isSandbox && subject ? workbench(subject) : mindsPanel(overview.minds, wanted),
    h(
      "div.stage",
      mapPanel(root, overview, subject, isSandbox && !moment ? subject && moverFor(subject) : undefined),
      subject && summaryPanel(subject),
    ),
    subject ? viewsPanel(subject) : h("section.views", h("p.note.lone", (wanted || moment) && absence)),
  );
}

/** @param {Scope} [scope] */
function screenOf(scope) {
  const isSandbox = Boolean(chosen("sandbox"));
  if (!scope || scope.present.error?.status === 404)
    return isSandbox ? sandboxScreen(scope?.root) : welcomeScreen(chosenId("world"));
  if (scope.moment && !scope.overview && scope.shown.error?.status) return lostMomentScreen(scope.shown.error);
  return once(scope.shown, (overview) => worldScreen(scope, overview));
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

/** @param {string[]} worlds */
function chosenRoot(worlds) {
  const [world, sandbox] = [chosenId("world"), chosenId("sandbox")];
  if (sandbox) return sandbox === "new" ? undefined : sandboxRoot(sandbox);
  if (!world && worlds.length > 0) amend({ world: worlds[0] });
  return world && worlds.includes(world) ? `v1/worlds/${world}` : undefined;
}

function drawPage() {
  document.title = "wits";
  if (connection.needsToken) return render(document.body, header([]), tokenScreen());
  const names = worldNames();
  const root = chosenRoot(names.data ?? []);
  const scope = root ? scopeOf(root) : undefined;
  const { present: { data: present } = {}, overview, subject } = scope ?? {};
  render(
    document.body,
    header(names.data ?? [], scope),
    banners(present, sandboxBanner(), root && present && breakBanner(root, present)),
    once(names, () => screenOf(scope)),
    root && present && timebar(root, present, overview, subject),
  );
}

/** @param {KeyboardEvent} event */
function takeShortcut(event) {
  const isTyping = event.target instanceof Element && event.target.matches("input, select");
  if (isTyping && event.key === "Escape") /** @type {HTMLElement} */ (event.target).blur();
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  const view = viewsOnOffer()[Number(event.key) - 1];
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
