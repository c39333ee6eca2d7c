// Lines over game time.

import { h } from "./dom.js";
import { clock, short } from "./words.js";

/** @typedef {{name: string, values: (number | undefined)[]}} Series */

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
 * @param {string} title
 * @param {number[]} ticks
 * @param {Series[]} series
 * @param {number} low
 * @param {number} high
 */
export function chart(title, ticks, series, low, high) {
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
      series.map(({ name, values }) =>
        h(
          "span",
          h("span.dot", { style: colourOf(title, name) }),
          name !== title && `${name} `,
          h("b", short(values.at(-1) ?? 0)),
        ),
      ),
    ),
    h(
      "svg",
      {
        viewBox: `0 0 ${width} ${height}`,
        role: "img",
        "aria-label": `${title} from ${clock(ticks[0])} to ${clock(last)}`,
      },
      [low, (low + high) / 2, high].map((value) => [
        h("line", { x1: left, x2: width - inset, y1: y(value), y2: y(value) }),
        h("text", { x: left - 6, y: y(value) }, short(value)),
      ]),
      series.map((one) => h("path", { d: path(one), style: colourOf(title, one.name) })),
    ),
  );
}
