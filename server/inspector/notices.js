// What the page says when it has no minds to show, or something is wrong.

import { connection, hasToken, useToken } from "./api.js";
import { h } from "./dom.js";
import { cutRoutes, redraw, refresh } from "./live.js";
import { returnToPresent } from "./moments.js";
import { packsView, placeOf, servedPacks } from "./packs.js";
import { linkTo } from "./place.js";
import { newMindForm } from "./sandbox.js";
import { complaint, field, form, linkButton } from "./widgets.js";

/** @param {Pack} pack */
function staleBanner(pack) {
  const [first, ...others] = pack.diagnostics.filter((one) => one.severity === "error");
  return h(
    "p.banner.bad",
    { role: "alert" },
    h("strong", `The edit to ${pack.name} did not load.`),
    " ",
    h("code", placeOf(first)),
    ` ${first.message} `,
    h("a", { href: linkTo({ view: "packs" }) }, others.length > 0 ? `and ${others.length} more` : "Details"),
  );
}

/**
 * For each pack, the last revision that the page has seen, and when it came if that is still news.
 * @type {Map<string, {revision: number, at?: string}>}
 */
const loaded = new Map();

/** @param {Pack} pack */
function editBanner(pack) {
  const { name, revision, stale } = pack;
  const before = loaded.get(name) ?? { revision };
  const at = revision > before.revision ? new Date().toLocaleTimeString() : before.at;
  loaded.set(name, { revision, at: stale || revision < before.revision ? undefined : at });
  if (stale) return revision > 0 && staleBanner(pack);
  const dismiss = () => {
    loaded.set(name, { revision });
    redraw();
  };
  return (
    loaded.get(name)?.at &&
    h(
      "p.banner.good",
      { role: "status" },
      h("strong", `The edit to ${name} is loaded`),
      `, since ${at}. Minds follow it from their next decision. `,
      linkButton("Dismiss", dismiss),
    )
  );
}

/** @param {Overview} [overview] @param {...import("./dom.js").Content} more */
export function banners(overview, ...more) {
  const sim = overview?.sim;
  const cut = cutRoutes();
  return h(
    "div.banners",
    connection.isLost &&
      h(
        "p.banner.warn",
        { role: "alert" },
        h("strong", "The server does not answer."),
        " This is the last that it said. Trying again…",
      ),
    cut.length > 0 &&
      h(
        "p.banner.warn",
        { role: "status" },
        h("strong", "Some of this is not shown."),
        ` The page has only the first 32 MB of: ${cut.join(", ")}.`,
      ),
    sim?.problem && h("p.banner.bad", { role: "alert" }, h("strong", "The scene cannot run: "), sim.problem),
    sim?.over &&
      h("p.banner", { role: "status" }, "The scene is over. Its minds can still be questioned, or played again."),
    servedPacks().data?.packs.map(editBanner),
    more,
  );
}

/** @param {Error} error */
export function lostMomentScreen(error) {
  return h(
    "main.sheet.narrow",
    h("h2", "That moment cannot be shown"),
    h("p", `The server says: “${error.message}”. It keeps the last minutes of a world, while a page is open on it.`),
    h("button.primary", { type: "button", onclick: returnToPresent }, "Back to the present"),
  );
}

export function tokenScreen() {
  const submitted = (/** @type {Record<string, string>} */ { token }) => {
    useToken(token);
    refresh();
  };
  return h(
    "main.sheet.narrow",
    h("h2", "This server needs its token"),
    h(
      "p",
      "It is the value of ",
      h("code", "WITS_TOKEN"),
      " or ",
      h("code", "--token"),
      ", or a world's own token. The page keeps it until this tab is closed.",
    ),
    form(
      "line",
      submitted,
      field("Token", {
        name: "token",
        type: "password",
        autocomplete: "current-password",
        required: true,
        mounted: (/** @type {HTMLElement} */ box) => box.focus(),
      }),
      h("button.primary", "Open"),
    ),
    hasToken() && complaint(new Error("That is not this server's token.")),
  );
}

/** @param {string} [world] One that is not there, or is there with `pack` and has no minds. @param {string} [pack] */
export function welcomeScreen(world, pack) {
  const served = servedPacks().data?.packs.find((one) => one.name === (pack ?? one.name) && one.characters.length > 0);
  const mind = { id: "ada", character: served?.characters[0], decide: ["Behaviour"] };
  const route = new URL(`v1/worlds/${world ?? "demo"}/step`, location.href);
  const token = hasToken() ? ` -H "Authorization: Bearer $WITS_TOKEN"` : "";
  const heading = pack
    ? `The world ${world} has no minds yet`
    : world
      ? `There is no world ${world}`
      : "No game has connected yet";
  return h(
    "main.sheet",
    h("h2", heading),
    h("p", "Minds appear here as soon as a game asks for them."),
    h(
      "div.ways",
      h(
        "section.wide",
        h("h3", "Try a character now"),
        h("p", "Talk to it, put things round it and see why it acts, in a sandbox of which nothing is saved."),
        newMindForm(),
      ),
      h(
        "section",
        h("h3", "To watch a whole village"),
        h("p", "Stop this server, and run one behind the same page:"),
        h("pre", "wits sim village --watch"),
      ),
      h(
        "section",
        h("h3", "With a game"),
        h("p", "Install the mod for Don't Starve Together or Luanti, and turn it on in the game:"),
        h("pre", "wits install-mod dst\nwits install-mod luanti"),
      ),
      h(
        "section.wide",
        h("h3", "From any other game, or by hand"),
        h("p", "One request makes a world and a mind:"),
        h("pre", `curl${token} ${route} -d '${JSON.stringify({ pack: served?.name, minds: [mind] })}'`),
      ),
    ),
    h("h3", "Packs on this server"),
    packsView(),
  );
}
