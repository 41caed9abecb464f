/** A change of choice shows its battle at once, with the same seed, and never pairs nations that cannot meet. */

const form = /** @type {HTMLFormElement} */ (document.getElementById("choices"));
const [first, second] = form.querySelectorAll("select");

/**
 * @param {HTMLSelectElement} changed
 * @param {HTMLSelectElement} other
 */
function findAFoe(changed, other) {
  const period = [...(changed.selectedOptions[0].parentElement?.querySelectorAll("option") ?? [])];
  const foes = period.map(({ value }) => value).filter((nation) => nation !== changed.value);
  const before = changed.querySelector("option[selected]")?.textContent ?? "";
  if (!foes.includes(other.value)) other.value = foes.includes(before) ? before : foes[0];
}

form.addEventListener("change", ({ target }) => {
  if (target === first) findAFoe(first, second);
  if (target === second) findAFoe(second, first);
  const query = new URLSearchParams([...form.querySelectorAll("select")].map(({ name, value }) => [name, value]));
  query.set("seed", form.dataset.seed ?? "");
  sessionStorage.setItem("quick-focus", /** @type {HTMLElement} */ (target).id);
  location.search = query.toString();
});

form.addEventListener("submit", () => sessionStorage.setItem("quick-focus", "another"));

addEventListener("pageshow", () => {
  form.reset();
  document.getElementById(sessionStorage.getItem("quick-focus") ?? "")?.focus();
  sessionStorage.removeItem("quick-focus");
});
