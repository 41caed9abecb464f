/** An offer that is a form. The server says what each change would mean. */

import { byId, html, onPress, say } from "./dom.js";
import { Latest } from "./latest.js";

/** @import { Orders } from "./orders.js" */
/** @import { Blank, Offer } from "./types.js" */

export class Form {
  #form = /** @type {HTMLFormElement} */ (byId("form"));
  #verdicts = new Latest();
  /** @type {{orders: Orders, offer: Offer} | undefined} */
  #open;
  /** The answers outlast a look at another piece or board, for as long as the form is the same. */
  #kept = { form: "", answers: /** @type {Record<string, string>} */ ({}) };

  constructor() {
    this.#form.addEventListener("change", () => this.#check());
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#open?.orders.fillIn(this.#open.offer, this.#kept.answers);
    });
    onPress("form-cancel", () => this.#open?.orders.cancel());
  }

  /** @param {Orders | undefined} orders */
  show(orders) {
    const offer = orders?.selection.armed;
    this.#open = orders && offer?.gesture === "form" ? { orders, offer } : undefined;
    this.#form.hidden = !this.#open;
    if (!this.#open) return this.#verdicts.forget();
    this.#lay(this.#open.orders, this.#open.offer);
    this.#check();
  }

  /** @param {Orders} orders @param {Offer} offer */
  #lay({ selection }, { blanks, label, ends }) {
    const form = JSON.stringify([selection.promptNumber, blanks]);
    byId("form-cancel").hidden = selection.choices.offers.length === 1;
    say("form-send", ends ? label : "Confirm");
    if (form === this.#kept.form) return;
    this.#kept = { form, answers: {} };
    const headings = [...new Set(blanks.map((blank) => blank.heading))];
    const under = (/** @type {string} */ heading) => blanks.filter((blank) => blank.heading === heading).map(line);
    byId("blanks").replaceChildren(
      ...headings.map((each) => html("fieldset", "", html("legend", "", each), ...under(each))),
    );
  }

  #check() {
    const open = this.#open;
    if (!open) return;
    this.#kept.answers = Object.fromEntries(
      [...this.#form.querySelectorAll("select")].map((each) => [each.name, each.value]),
    );
    const { answers } = this.#kept;
    this.#verdicts.ask(
      () => open.orders.tryOut(open.offer, answers),
      ({ action, text }) => {
        say("form-result", text);
        byId("form-result").classList.toggle("refused", !action);
        byId("form-send").toggleAttribute("disabled", !action);
      },
    );
  }
}

/** @param {Blank} blank */
function line({ id, label, choices, value }) {
  const select = html("select", "", ...choices.map(([choice, words]) => new Option(words, choice)));
  select.name = id;
  select.value = value;
  return html("label", "", html("span", "", label), select);
}
