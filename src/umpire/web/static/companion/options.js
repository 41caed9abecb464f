/** An option takes effect as it is chosen: the address, and every link and form that leads on from here, follow it. */

/** The second part of a path such as `/manual/odc`. Other rules have other options. @param {{pathname: string}} place */
const rulesetOf = ({ pathname }) => pathname.split("/")[2];

document.getElementById("options")?.addEventListener("change", ({ target }) => {
  const { name, value } = /** @type {HTMLSelectElement} */ (target);
  const following = (/** @type {string} */ address) => {
    const url = new URL(address);
    url.searchParams.set(name, value);
    return url.href;
  };
  history.replaceState(null, "", following(location.href));
  for (const link of document.links) if (rulesetOf(link) === rulesetOf(location)) link.href = following(link.href);
  for (const form of document.forms) if (form.method === "post") form.action = following(form.action);
});
