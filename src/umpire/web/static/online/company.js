/** The other people, as the board shows them: chat, offers to answer, deadlines, and the game's menu. */

import { showRefusal } from "../board/caption.js";
import { Refusal } from "../board/connection.js";
import { ask, showDialog } from "../board/dialogs.js";
import { byId, html, localTime, onPress, say } from "../board/dom.js";
import { checkSeal, recall, remember } from "./keepsakes.js";
import { Talk } from "./talk.js";

/** @import { Deed, OnlineFacts, Remark, Tidings } from "./types.js" */

const BUBBLE_MILLISECONDS = 7000;
const TITLE = document.title;

export class Company {
  talk;
  #facts;
  /** @type {Remark[]} */
  #unread = [];
  #fading = 0;
  #deedsShown = "";

  /** @param {OnlineFacts} facts */
  constructor(facts) {
    this.#facts = facts;
    this.talk = new Talk(facts, (tidings, fresh) => this.#show(tidings, fresh));
    onPress("show-log", () => this.#showChat(false));
    onPress("show-chat", () => this.#showChat(true));
    onPress("open-log", () => setTimeout(() => this.#showChat(this.#unread.length > 0 || !byId("chat").hidden)));
    onPress("bubble", () => {
      if (!byId("record").checkVisibility()) byId("open-log").click();
      this.#showChat(true);
    });
    onPress("open-menu", () => showDialog("menu"));
    checkSeal(facts);
  }

  /** @param {Tidings} tidings @param {Remark[]} fresh */
  #show({ situation, deeds, deadlines, is_due, is_over }, fresh) {
    document.title = is_due ? `● Your move · ${TITLE}` : TITLE;
    say("deadlines", deadlines.map(({ whose, at }) => `${whose} deadline: ${localTime(at)}.`).join(" "));
    say("situation-text", situation);
    byId("situation").hidden = !situation;
    for (const link of document.querySelectorAll(".download")) {
      link.textContent = is_over ? "Download the record" : "Download a transcript";
    }
    this.#showDeeds(deeds);
    const read = Number(recall(this.#facts.here, "read"));
    const isNews = (/** @type {Remark} */ { number, by }) =>
      number > read && (by === null || by !== this.#facts.player);
    this.#announce(fresh.filter(isNews));
  }

  /** Buttons that have not changed are kept, so that none vanishes under a finger. @param {Deed[]} deeds */
  #showDeeds(deeds) {
    if (this.#deedsShown === JSON.stringify(deeds)) return;
    this.#deedsShown = JSON.stringify(deeds);
    byId("answers").replaceChildren(...deeds.filter((deed) => deed.pressing).map((deed) => this.#button(deed)));
    byId("deeds").replaceChildren(...deeds.filter((deed) => !deed.pressing).map((deed) => this.#button(deed)));
  }

  /** @param {Deed} deed */
  #button({ id, label, confirm }) {
    const button = html("button", "", label);
    button.addEventListener("click", async () => {
      if (confirm && !(await ask(confirm, label))) return;
      await this.talk.ask("deed", { deed: id }).catch((error) => {
        if (!(error instanceof Refusal)) throw error;
        showRefusal(error.message);
        return this.talk.ask("talk");
      });
    });
    return button;
  }

  /** @param {Remark[]} news */
  #announce(news) {
    this.#unread.push(...news);
    this.#countUnread();
    const last = news.length ? this.#unread.at(-1) : undefined;
    if (!last || !byId("situation").hidden) return;
    say("bubble", last.name ? `${last.name}: ${last.text}` : last.text);
    clearTimeout(this.#fading);
    this.#fading = setTimeout(() => say("bubble", ""), BUBBLE_MILLISECONDS);
  }

  /** @param {boolean} shown */
  #showChat(shown) {
    byId("chat").hidden = !shown;
    byId("log").hidden = shown;
    byId("show-chat").ariaPressed = String(shown);
    byId("show-log").ariaPressed = String(!shown);
    this.talk.scrollToEnd();
    this.#countUnread();
  }

  #countUnread() {
    if (byId("chat").checkVisibility()) {
      this.#unread = [];
      remember(this.#facts.here, "read", this.talk.heard);
      say("bubble", "");
    }
    for (const id of ["show-chat", "open-log"]) byId(id).dataset.unread = String(this.#unread.length);
  }
}
