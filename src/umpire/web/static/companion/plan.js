/** The plan of hexes on a slip: what a tap on it sends, and keeping its zoom and place from page to page. */

const WIDTH_OF_A_HEX = 120;
const PIXELS_A_HEX = { usual: 46, most: 110 };
const STEP = 1.4;

/** @type {{ box: string, focus: string, hex: number, x: number, y: number } | null} The middle, as shares of the plan. */
let view = null;

function parts() {
  const pane = /** @type {HTMLElement | null} */ (document.querySelector("#plan .pane"));
  const picture = pane?.querySelector("svg");
  return pane && picture ? { pane, picture } : null;
}

/** The tap that a click on a hex stands for. @param {Element} target */
export function tapOn(target) {
  const hex = /** @type {SVGElement | null} */ (target.closest("#plan [data-hex]"));
  const tap = hex?.closest("figure")?.dataset.tap;
  return hex && tap ? tap + encodeURIComponent(hex.dataset.value ?? String(hex.dataset.hex)) : null;
}

/** Call this before the page is replaced. */
export function notePlace() {
  const { pane } = parts() ?? {};
  if (!pane || !view) return;
  view.x = (pane.scrollLeft + pane.clientWidth / 2) / pane.scrollWidth;
  view.y = (pane.scrollTop + pane.clientHeight / 2) / pane.scrollHeight;
}

/** The plan stays where it was, unless it has a new focus that is out of view. */
export function showPlan() {
  const { pane, picture } = parts() ?? {};
  if (!pane || !picture) return;
  const [box, focus] = [String(picture.getAttribute("viewBox")), pane.dataset.focus ?? ""];
  const isNew = view?.box !== box;
  if (!view || isNew) view = { box, focus: "", hex: PIXELS_A_HEX.usual, x: 0.5, y: 0.5 };
  const hexesAcross = picture.viewBox.baseVal.width / WIDTH_OF_A_HEX;
  view.hex = Math.min(Math.max(view.hex, pane.clientWidth / hexesAcross), PIXELS_A_HEX.most);
  picture.style.width = `${Math.floor(view.hex * hexesAcross)}px`;
  pane.scrollTo(view.x * pane.scrollWidth - pane.clientWidth / 2, view.y * pane.scrollHeight - pane.clientHeight / 2);
  if (focus !== view.focus && (isNew || "insists" in pane.dataset)) bringIntoView(pane, focus, isNew);
  view.focus = focus;
}

/** @param {HTMLElement} pane @param {string} name @param {boolean} always */
function bringIntoView(pane, name, always) {
  const hex = pane.querySelector(`[data-hex="${CSS.escape(name)}"]`)?.getBoundingClientRect();
  const frame = pane.getBoundingClientRect();
  if (!hex) return;
  const isInView = hex.right > frame.left && hex.left < frame.right && hex.bottom > frame.top && hex.top < frame.bottom;
  if (isInView && !always) return;
  pane.scrollBy(
    (hex.left + hex.right - frame.left - frame.right) / 2,
    (hex.top + hex.bottom - frame.top - frame.bottom) / 2,
  );
}

document.addEventListener("click", ({ target }) => {
  const zoom = /** @type {HTMLElement | null} */ (/** @type {Element} */ (target).closest("[data-zoom]"))?.dataset.zoom;
  if (!zoom || !view) return;
  notePlace();
  view.hex *= zoom === "in" ? STEP : 1 / STEP;
  showPlan();
});

showPlan();
