/** Keeps the parts of a page that are marked `data-varies` in step with the variants that its form has switched. */

export {};

const refusal = /** @type {HTMLElement} */ (document.getElementById("refusal"));
const form = /** @type {HTMLFormElement} */ (refusal.closest("form"));
const switches = [...form.querySelectorAll("select")].filter(({ name }) => name.startsWith("option-"));
const buttons = [...form.querySelectorAll("button")];
let shown = location.href;
let latest = 0;

for (const menu of switches) menu.addEventListener("change", follow);
addEventListener("pageshow", follow);

/** The address of this page under the form's switches. */
function choices() {
  const address = new URL(location.href);
  for (const { name, value, selectedOptions } of switches) {
    if (address.searchParams.has(name) || !selectedOptions[0].defaultSelected) address.searchParams.set(name, value);
  }
  return address.href;
}

/** The form waits meanwhile, since it names a formation by its place in the list. */
async function follow() {
  const address = choices();
  if (address === shown) return;
  const mine = ++latest;
  shown = address;
  for (const button of buttons) button.disabled = true;
  const { page, fault } = await fetched(address);
  if (mine !== latest) return;
  for (const button of buttons) button.disabled = false;
  refusal.textContent = fault;
  if (!page) return;
  history.replaceState(null, "", address);
  for (const part of document.querySelectorAll("[data-varies]")) renew(part, page.getElementById(part.id));
}

/** @param {string} address @returns {Promise<{page?: Document, fault: string}>} */
async function fetched(address) {
  try {
    const answer = await fetch(address);
    const page = new DOMParser().parseFromString(await answer.text(), "text/html");
    return answer.ok ? { page, fault: "" } : { fault: page.getElementById("fault")?.textContent ?? answer.statusText };
  } catch {
    return { fault: "The server cannot be reached, so this page may not show these variants." };
  }
}

/** What was chosen or unfolded in the old part stays so. @param {Element} old @param {Element | null} fresh */
function renew(old, fresh) {
  if (!fresh) return;
  const chosen = new Map([...old.querySelectorAll("select")].map((menu) => [labelOf(menu), menu.value]));
  const unfolded = [...old.querySelectorAll("details")].filter(({ open }) => open).map(({ className }) => className);
  old.replaceWith(fresh);
  for (const fold of fresh.querySelectorAll("details")) fold.open = unfolded.includes(fold.className);
  for (const menu of fresh.querySelectorAll("select")) {
    const value = chosen.get(labelOf(menu));
    if ([...menu.options].some((option) => option.value === value)) menu.value = value ?? "";
  }
}

/** @param {HTMLSelectElement} menu */
function labelOf(menu) {
  return menu.dataset.part ?? menu.name;
}
