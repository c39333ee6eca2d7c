// The packs that are served, and the mistakes in their files.

import { forgetToken } from "./api.js";
import { h } from "./dom.js";
import { live, redraw } from "./live.js";
import { linkButton, note, once } from "./widgets.js";
import { counted } from "./words.js";

/** @import {Reading} from "./live.js" */

const mostShown = 100;

/** @returns {Reading<{packs: Pack[]}>} */
export function servedPacks() {
  return live("v1/packs", 1000);
}

/**
 * How often a pack has been loaded. It is 0 until that is known.
 * @param {string} name
 */
export function revisionOf(name) {
  return servedPacks().data?.packs.find((pack) => pack.name === name)?.revision ?? 0;
}

/** @param {Diagnostic} diagnostic */
export function placeOf({ file, line, column }) {
  return file ? `${file}:${line}:${column}` : "";
}

/** @param {Diagnostic} diagnostic */
function mistake(diagnostic) {
  const { severity, message, source, line, column = 1, hint } = diagnostic;
  const margin = `${line} | `;
  return h(
    "li.mistake",
    { classes: severity === "error" ? "bad" : "warn" },
    h("code.dim", placeOf(diagnostic)),
    h("p", h("strong", severity), ` ${message}`),
    source && h("pre", margin, source, "\n", h("strong", "^".padStart(margin.length + column))),
    hint && h("p.dim", hint),
  );
}

/** @param {Pack} pack */
function packCard({ name, description, characters, revision, stale, diagnostics }) {
  const [tone, standing] = stale
    ? ["bad", revision > 0 ? "the last good version is running" : "not served"]
    : diagnostics.length > 0
      ? ["warn", counted(diagnostics.length, "warning")]
      : ["good", "no mistakes"];
  const errorsFirst = diagnostics.toSorted((a, b) => a.severity.localeCompare(b.severity));
  return h(
    "section.card",
    { key: name },
    h(
      "div.line",
      h("h4", name),
      h("span.chip", { classes: tone }, standing),
      h(
        "span.dim.end",
        { title: characters.join(", ") },
        counted(characters.length, "character"),
        revision > 1 && ` · ${counted(revision - 1, "reload")}`,
      ),
    ),
    description && h("p.dim", description),
    diagnostics.length > 0 && h("ul", errorsFirst.slice(0, mostShown).map(mistake)),
    diagnostics.length > mostShown && h("p.dim", h("code", "wits check"), " lists the rest."),
  );
}

function tokenNote() {
  const askAgain = () => {
    forgetToken();
    redraw();
  };
  return note("Only the server's own token shows the packs. ", linkButton("Give another token", askAgain));
}

export function packsView() {
  if (servedPacks().error?.status === 403) return tokenNote();
  return once(servedPacks(), ({ packs }) => packs.toSorted((a, b) => Number(b.stale) - Number(a.stale)).map(packCard));
}
