// Views describe what should be on the page, and `render` changes only what differs, so that focus, scrolling and
// selected text survive each update. A string only ever becomes a text node.

/** @typedef {{selector: string, props: Record<string, any>, children: Item[]}} Tag */
/** @typedef {Tag | string} Item */
/** @typedef {Item | number | boolean | null | undefined} Leaf */
/** @typedef {Leaf | ReadonlyArray<Leaf | ReadonlyArray<any>>} Content */

const svgTags = new Set(["svg", "g", "path", "circle", "rect", "line", "text", "title", "defs", "marker"]);

/** @type {WeakMap<Node, Item>} */
const shown = new WeakMap();

/**
 * Props are attributes, apart from `key`, `on…` handlers, `style` (an object), `classes` (more of them, for those that
 * come and go) and `mounted` (called with a new element).
 * @param {string} selector A tag and its classes, as in `li.row.dim`.
 * @param {Record<string, any> | Content} [first] The props, if there are any.
 * @param {...Content} children
 * @returns {Tag}
 */
export function h(selector, first, ...children) {
  const hasProps = typeof first === "object" && first !== null && !Array.isArray(first) && !("selector" in first);
  return { selector, props: hasProps ? first : {}, children: flatten(hasProps ? children : [first, children]) };
}

/** @param {any[]} content @returns {Item[]} */
function flatten(content) {
  return content
    .flat(Infinity)
    .filter((item) => item !== null && item !== undefined && typeof item !== "boolean" && item !== "")
    .map((item) => (typeof item === "number" ? String(item) : item));
}

/** @param {Item} item */
function identity(item) {
  return typeof item === "string" ? "" : `${item.selector}#${item.props.key ?? ""}`;
}

/** @param {Item} item @param {Element} parent */
function create(item, parent) {
  if (typeof item === "string") return document.createTextNode("");
  const [tag] = item.selector.split(".");
  const isSvg = svgTags.has(tag) || parent instanceof SVGElement;
  return isSvg ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
}

/** @param {any} element @param {string} name @param {any} value */
function setProp(element, name, value) {
  if (name.startsWith("on") || name === "selected") {
    element[name] = value ?? null;
  } else if (name === "style") {
    for (const [property, text] of Object.entries(value ?? {})) element.style.setProperty(property, text);
  } else if (value === undefined || value === null || (value === false && !name.startsWith("aria-"))) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, value);
    // Once a field has been typed in, the attribute no longer decides what it shows.
    if (name === "value" && element !== document.activeElement) element.value = value;
  }
}

/** @param {Node} node @param {Item} item */
function update(node, item) {
  const before = shown.get(node);
  shown.set(node, item);
  if (item === before) return;
  if (typeof item === "string") {
    node.nodeValue = item;
    return;
  }
  const element = /** @type {Element} */ (node);
  const old = typeof before === "object" ? before.props : {};
  if (!before || old.classes !== item.props.classes) {
    const classes = [...item.selector.split(".").slice(1), item.props.classes].filter(Boolean).join(" ");
    setProp(element, "class", classes || null);
  }
  for (const name of Object.keys({ ...old, ...item.props })) {
    const isAttribute = name !== "key" && name !== "classes" && name !== "mounted";
    if (isAttribute && old[name] !== item.props[name]) setProp(element, name, item.props[name]);
  }
  place(element, item.children);
  if (!before && item.props.mounted) queueMicrotask(() => item.props.mounted(element));
}

/** @param {Element} parent @param {Item[]} items */
function place(parent, items) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of [...parent.childNodes].reverse()) {
    const item = shown.get(node);
    if (item === undefined) continue;
    if (!spare.has(identity(item))) spare.set(identity(item), []);
    spare.get(identity(item))?.push(node);
  }
  const nodes = items.map((item) => spare.get(identity(item))?.pop() ?? create(item, parent));
  for (const left of spare.values()) left.forEach((node) => node.remove());
  let next = parent.firstChild;
  nodes.forEach((node, index) => {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
    update(node, items[index]);
  });
}

/** @param {Element} parent @param {...Content} content */
export function render(parent, ...content) {
  place(parent, flatten(content));
}
