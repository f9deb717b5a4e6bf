// Building elements. Strings only ever become text nodes, so nothing a user wrote can become markup.

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("aria-") && value != null) element.setAttribute(name, value);
    else if (value != null && value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(children));
  return element;
}

const present = (children) =>
  children.flat(Infinity).filter((child) => child != null && child !== false && child !== "");

/** `html("p.note.small", {id: "a"}, "text", child)`. The attributes may be left out. */
export function html(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  return fill(element, attributes, rest);
}

export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export const byId = (id) => document.getElementById(id);

/** Replaces an element's content. If the focus was inside, it returns to the control with the same `data-key`. */
export function show(element, ...children) {
  const key = element.contains(document.activeElement) && document.activeElement.dataset.key;
  element.replaceChildren(...present(children));
  if (key) element.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}

/**
 * Like `show`, but keeps each element that has the same tag and `data-key`, or place, as a new one, with its listeners.
 * A card that stays in a hand is then not laid out again, and keeps its focus and its transitions.
 */
export function update(parent, children) {
  const identity = (node, place) => `${node.nodeName} ${node.dataset?.key ?? place}`;
  const old = new Map([...parent.childNodes].map((node, place) => [identity(node, place), node]));
  const wanted = children.map((fresh, place) => {
    const kept = old.get(identity(fresh, place));
    if (kept?.isEqualNode(fresh)) return kept;
    if (!(kept instanceof HTMLElement)) return fresh;
    for (const name of kept.getAttributeNames()) if (!fresh.hasAttribute(name)) kept.removeAttribute(name);
    for (const { name, value } of fresh.attributes) kept.setAttribute(name, value);
    update(kept, [...fresh.childNodes]);
    return kept;
  });
  for (const node of old.values()) if (!wanted.includes(node)) node.remove();
  wanted.forEach(
    (node, place) => parent.childNodes[place] === node || parent.insertBefore(node, parent.childNodes[place]),
  );
}

const drawnFrom = new WeakMap();

/** Draws again only if `data` changed, so that a click, a hover or an animation in progress is not disturbed. */
export function showIfChanged(element, data, draw, put = show) {
  const signature = JSON.stringify(data);
  if (drawnFrom.get(element) === signature) return;
  drawnFrom.set(element, signature);
  put(element, draw());
}

export function button(label, onclick, attributes = {}) {
  return html("button", { type: "button", onclick, ...attributes }, label);
}

/** A table with a heading over each column, and the first cell of each row as that row's heading. */
export function table(className, headings, rows) {
  const row = ([first, ...others]) =>
    html(
      "tr",
      html("th", { scope: "row" }, first),
      others.map((cell) => html("td", cell)),
    );
  return html(
    `table.${className}`,
    headings &&
      html(
        "thead",
        html(
          "tr",
          headings.map((text) => (text ? html("th", { scope: "col" }, text) : html("td"))),
        ),
      ),
    html("tbody", rows.map(row)),
  );
}
