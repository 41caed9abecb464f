/** Making the panel's controls, and putting new ones on the page without disturbing the one in use. */

import { html, svg } from "../board/dom.js";

const LIVE = /** @type {const} */ (["onclick", "onchange", "oninput", "checked"]);

/** @param {string | (Node | string)[]} label @param {() => unknown} press @param {Record<string, unknown>} attributes */
export function button(label, press, attributes = {}) {
  const element = html("button", "", ...(typeof label === "string" ? [label] : label));
  element.onclick = press;
  return withAttributes(element, { type: "button", ...attributes });
}

/** @template {Element} E @param {E} element @param {Record<string, unknown>} attributes Undefined ones are left out. */
export function withAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, String(value));
  }
  return element;
}

/** @param {string} data A path in a square of 24. */
export function icon(data) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: data }));
}

/** One of the server's drawings. It is parsed only when it first reaches the page. @param {string} markup */
export function picture(markup) {
  const holder = html("span", "picture");
  pictures.set(holder, markup);
  return holder;
}

/** @type {WeakMap<Node, string>} */
const pictures = new WeakMap();

/** @param {Element} parent @param {(Node | string | false | undefined)[]} children */
export function patch(parent, children) {
  const fresh = children.flatMap((child) => (child ? [typeof child === "string" ? new Text(child) : child] : []));
  for (const [n, node] of fresh.entries()) {
    const old = parent.childNodes[n];
    if (old?.nodeName === node.nodeName && pictures.get(old) === pictures.get(node)) update(old, node);
    else if (old) old.replaceWith(painted(node));
    else parent.append(painted(node));
  }
  while (parent.childNodes.length > fresh.length) parent.lastChild?.remove();
}

/** @param {any} old @param {any} fresh */
function update(old, fresh) {
  if (old instanceof Text) old.data = fresh.data;
  if (!(old instanceof Element) || pictures.has(old)) return;
  const isBeingTyped = old === document.activeElement && old.getAttribute("data-said") === fresh.dataset.said;
  const [control, value] = [/** @type {any} */ (old), fresh.value];
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  patch(old, [...fresh.childNodes]);
  for (const name of LIVE) if (name in old) control[name] = fresh[name];
  if (old.matches("input, select, textarea") && !isBeingTyped && control.value !== value) control.value = value;
}

/** @param {Node} node */
function painted(node) {
  for (const holder of node instanceof Element ? [node, ...node.querySelectorAll(".picture")] : []) {
    if (pictures.has(holder)) holder.innerHTML = pictures.get(holder) ?? "";
  }
  return node;
}
