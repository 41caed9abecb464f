/** A dice room's entry point. */

import { Refusal, reportRefusals, request } from "../board/connection.js";
import { byId, inputById, say } from "../board/dom.js";
import { checkSeal, onlineFacts } from "./keepsakes.js";
import { followNews } from "./news.js";
import { Talk } from "./talk.js";

const facts = onlineFacts();
let shown = "";

const talk = new Talk(facts, ({ mark, is_over }) => {
  shown = mark;
  if (is_over && !document.getElementById("secret")) location.reload();
});

async function roll() {
  const asked = { purpose: inputById("purpose").value, dice: inputById("dice").value };
  try {
    const { number, result, is_repeat } = await request(`${facts.here}/roll`, asked);
    const again = is_repeat ? " You had asked for that already: a new roll needs a purpose of its own." : "";
    tell(`Roll ${number}: ${result}.${again}`, "");
    await talk.ask("talk");
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    tell(error.message, "fault-line");
  }
}

/** @param {string} text @param {string} tone */
function tell(text, tone) {
  say("rolled", text);
  byId("rolled").className = tone;
}

document.getElementById("roll")?.addEventListener("submit", (event) => {
  event.preventDefault();
  roll();
});

checkSeal(facts);
reportRefusals();
talk.ask("talk").then(() => followNews(facts.here, (mark) => mark !== shown && talk.ask("talk")));
