/** Who plays, and at what pace, stays as chosen when house rules are opened or removed, which loads the page again. */

const KEY = `seating ${location.pathname}`;

/** Not the optional rules, since house rules may switch those. */
function menus() {
  return [...document.querySelectorAll("select")].filter(({ name }) => !name.startsWith("option-"));
}

/** A formation's place in its side's list can change with the variants. @param {HTMLSelectElement} menu */
function labelOf(menu) {
  return menu.dataset.part ? `${menu.closest("section")?.id} ${menu.dataset.part}` : menu.name;
}

function keep() {
  sessionStorage.setItem(KEY, JSON.stringify(Object.fromEntries(menus().map((menu) => [labelOf(menu), menu.value]))));
}

function restore() {
  /** @type {Record<string, string>} */
  const kept = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
  sessionStorage.removeItem(KEY);
  for (const menu of menus()) {
    const option = [...menu.options].find(({ value }) => value === kept[labelOf(menu)]);
    if (!option || option.selected) continue;
    option.selected = true;
    menu.closest("details")?.setAttribute("open", "");
  }
}

restore();
document.querySelector("#house-rules form")?.addEventListener("submit", keep);
document.getElementById("remove-house-rules")?.addEventListener("click", keep);
