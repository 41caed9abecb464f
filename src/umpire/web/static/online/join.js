/** Opening a private link. Its token follows the `#`, so it goes to the server only in the body of this request. */

import { Refusal, request } from "../board/connection.js";
import { byId, onPress, say } from "../board/dom.js";

/** @param {boolean} confirming */
async function join(confirming) {
  const token = location.hash.match(/[\w-]+/)?.[0] ?? "";
  try {
    const { next, confirmed, seat } = await request("/join", { token, confirming });
    if (next) return location.replace(next);
    byId("confirm").hidden = confirmed;
    byId("to-the-seat").hidden = !(confirmed && seat);
    if (seat) byId("to-the-seat").setAttribute("href", seat);
    if (!confirmed) say("joining", "Did you ask for mail about a game?");
    else say("joining", seat ? "Confirmed." : "Confirmed. You can close this page.");
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    say("joining", error.message);
  }
}

onPress("confirm", () => join(true));
addEventListener("hashchange", () => join(false));
join(false);
