/** Chat, notices and a dice room's rolls, in the order that they came. */

import { Refusal, request } from "../board/connection.js";
import { byId, dice, html, inputById, localTime, say } from "../board/dom.js";
import { randomHex } from "./keepsakes.js";

/** @import { OnlineFacts, Remark, Roll, Tidings } from "./types.js" */

export class Talk {
  /** How many lines are shown. */
  heard = 0;
  #facts;
  #use;

  /** @param {OnlineFacts} facts @param {(tidings: Tidings, fresh: Remark[]) => void} use */
  constructor(facts, use) {
    this.#facts = facts;
    this.#use = use;
    document.getElementById("say")?.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#speak();
    });
  }

  /** @param {string} route @param {object} body */
  async ask(route, body = {}) {
    this.show(await request(`${this.#facts.here}/${route}`, { ...body, heard: this.heard }));
  }

  /** @param {Tidings} tidings */
  show(tidings) {
    const fresh = tidings.talk.filter(({ number }) => number > this.heard);
    this.heard += fresh.length;
    byId("talk").append(...fresh.map(line));
    if (fresh.length) this.scrollToEnd();
    this.#use(tidings, fresh);
  }

  scrollToEnd() {
    byId("talk").scrollTop = byId("talk").scrollHeight;
  }

  /** A refused message goes back in the box. */
  async #speak() {
    const box = inputById("say-text");
    const message = {
      text: box.value,
      nonce: randomHex(),
      team: this.#facts.has_team && inputById("say-team").checked,
    };
    box.value = "";
    say("say-fault", "");
    try {
      await this.ask("say", message);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      box.value ||= message.text;
      say("say-fault", error.message);
    }
  }
}

/** @param {Remark} remark */
function line({ kind, at, name, text, roll }) {
  const speaker = roll ? `Roll ${roll.number}, ${name}` : kind === "team" ? `${name}, to own side` : name;
  const words = html("p", "", speaker && html("strong", "", html("bdi", "", speaker), ": "), html("bdi", "", text));
  return html("li", kind, words, roll ? result(roll) : "", html("small", "", localTime(at)));
}

/** @param {Roll} roll */
function result({ sides, faces }) {
  return html("p", "faces", `${faces.length}d${sides} `, ...dice(faces));
}
