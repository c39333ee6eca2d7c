// Lines over game time.

import { h } from "./dom.js";
import { short } from "./words.js";

/**
 * `shown` is its value at the moment that the page shows.
 * @typedef {{name: string, values: (number | undefined)[], shown?: number}} Series
 */

const [width, height, left, inset] = [520, 62, 28, 5];
const colourCount = 6;
/**
 * A name keeps its colour as others come and go.
 * @type {Map<string, string[]>}
 */
const namesMet = new Map();

/** @param {string} title @param {string} name */
function colourOf(title, name) {
  const names = namesMet.get(title) ?? [];
  if (!names.includes(name)) namesMet.set(title, [...names, name]);
  return { color: `var(--series-${(namesMet.get(title)?.indexOf(name) ?? 0) % colourCount})` };
}

/**
 * From a share of a chart's width to a share of its time.
 * @param {number} share
 */
export function plotShare(share) {
  return (share * width - left) / (width - inset - left);
}

/**
 * @param {string} title
 * @param {{ticks: number[], cursor?: number}} axis
 * @param {Series[]} series
 * @param {number} low
 * @param {number} high
 */
export function chart(title, { ticks, cursor }, series, low, high) {
  const last = ticks[ticks.length - 1];
  const x = (/** @type {number} */ tick) =>
    (width - inset - ((last - tick) / (last - ticks[0] || 1)) * (width - inset - left)).toFixed(1);
  const y = (/** @type {number} */ value) =>
    (height - inset - ((value - low) / (high - low || 1)) * (height - 2 * inset)).toFixed(1);
  const path = (/** @type {Series} */ { values }) =>
    values
      .map((value, i) =>
        value === undefined ? "" : `${values[i - 1] === undefined ? "M" : "L"}${x(ticks[i])} ${y(value)}h0`,
      )
      .join("");
  return h(
    "figure.chart",
    { key: title },
    h(
      "figcaption",
      h("h3", title),
      series.map(({ name, shown }) =>
        h(
          "span",
          h("span.dot", { style: colourOf(title, name) }),
          name !== title && `${name} `,
          h("b", shown === undefined ? "?" : short(shown)),
        ),
      ),
    ),
    h(
      "svg",
      {
        viewBox: `0 0 ${width} ${height}`,
        role: "img",
        "aria-label": `${title} over time`,
      },
      [low, (low + high) / 2, high].map((value) => [
        h("line", { x1: left, x2: width - inset, y1: y(value), y2: y(value) }),
        h("text", { x: left - 6, y: y(value) }, short(value)),
      ]),
      series.map((one) => h("path", { d: path(one), style: colourOf(title, one.name) })),
      cursor !== undefined && h("line.cursor", { x1: x(cursor), x2: x(cursor), y1: 0, y2: height }),
    ),
  );
}
