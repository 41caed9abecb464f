/** The board's entry point: it joins the controls to a session. */

import { OnlineSession } from "../online/online_session.js";
import { onTabPressed } from "./boards.js";
import { whenPrepared } from "./connection.js";
import { byId, onPress } from "./dom.js";
import { facts } from "./facts.js";
import { wireFrame } from "./frame.js";
import { Hands } from "./hands.js";
import { Keys } from "./keys.js";
import { Pointer, pixelOf } from "./pointer.js";
import { ScreenSession } from "./screen_session.js";

const session = facts.online ? new OnlineSession(facts.online) : new ScreenSession();
const hands = new Hands(session);
const keys = new Keys(session);

new Pointer(session.table.camera, hands);
wireFrame(session.table.camera, (event) => keys.meaning(event));

onTabPressed((board) => session.visit(board));
onPress("undo", () => session.undo());
onPress("ruler", () => session.toggleRuler());
onPress("group", () => session.setGrouping(!session.grouping));
onPress("skip", () => session.cancel());
onPress("cancel", () => session.cancel());
onPress("confirm", () => session.orders?.confirm());
onPress("extend", () => session.orders?.toggleExtending());
onPress("turn-left", () => session.orders?.turnBy(-1));
onPress("turn-right", () => session.orders?.turnBy(1));

byId("offers").addEventListener("click", (event) => {
  if (event.detail > 1) return; // the second half of a double click would land on the next phase's button
  const offer = session.orders?.selection.choices.offers.find(({ id }) => id === buttonName(event));
  if (session.ruler.isOut) session.toggleRuler();
  if (offer) session.orders?.take(offer);
});

byId("tray").addEventListener("click", (event) => {
  const piece = session.table.pieces.get(buttonName(event));
  if (piece) session.orders?.point({ at: [0, 0], piece });
});

byId("tray").addEventListener("dragstart", (event) => {
  const piece = session.table.pieces.get(buttonName(event));
  event.preventDefault(); // the piece's ghost on the map is a better picture than the browser's
  if (!piece || !session.orders?.selection.canAct(piece.id)) return;
  const drag = hands.carry(session.orders, piece);
  addEventListener("pointerup", (release) => drag.end?.(pixelOf(release)), { once: true });
});

/** @param {Event} event */
function buttonName({ target }) {
  return (target instanceof Element && target.closest("button")?.name) || "";
}

whenPrepared().then(() => session.start());
