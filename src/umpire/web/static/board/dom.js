/** Making and finding elements. Text is always set as text; only the server's drawings are markup. */

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

/** @param {string} id */
export function inputById(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function html(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * A group that holds one of the server's drawings.
 * @param {{svg: string}} drawn
 * @param {Record<string, string | number>} attributes
 */
export function drawing(drawn, attributes = {}) {
  const group = svg("g", attributes);
  group.innerHTML = drawn.svg;
  return group;
}

/** @param {number[]} faces */
export function dice(faces) {
  const sum = faces.length > 1 ? [` = ${faces.reduce((total, face) => total + face)}`] : [];
  return [...faces.map((face) => html("span", "die", String(face))), ...sum];
}

/** @param {string} moment In ISO form. */
export function localTime(moment) {
  return new Date(moment).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}

/** @param {string} id @param {string} text Empty text hides the element. */
export function say(id, text) {
  const element = byId(id);
  if (element.textContent !== text) element.textContent = text;
  element.hidden = !text;
}

/** @param {string} id @param {() => unknown} handler */
export function onPress(id, handler) {
  byId(id).addEventListener("click", handler);
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((done) => setTimeout(done, milliseconds));
}

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
