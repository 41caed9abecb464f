/** A game at one screen: the page lets the computer play, and seats change hands. */

import { showCaption } from "./caption.js";
import { showDialog } from "./dialogs.js";
import { byId, say } from "./dom.js";
import { facts, sideKey } from "./facts.js";
import { Session } from "./session.js";
import { showThinking } from "./status.js";

/** @import { Position } from "./types.js" */

export class ScreenSession extends Session {
  /** @protected @override @param {Position} position */
  async arrive(position) {
    if (facts.curtain) await this.#cover(position.seat, "");
    return super.arrive(position);
  }

  /** @protected @override @param {Position} reached @param {string[]} selected */
  async carryOn(reached, selected) {
    let position = reached;
    this.playback.showScene(position.scene);
    if (position.computer_due) position = await this.#watchComputer(position);
    if (position.next_seat !== this.seat.name) position = await this.#handOver(position.next_seat ?? null);
    await super.carryOn(position, position === reached ? selected : []);
  }

  /** @param {Position} from */
  async #watchComputer(from) {
    let position = from;
    const { center, scale } = this.table.camera;
    this.watch("");
    while (position.computer_due) {
      say("prompt", `The computer is playing ${position.computer_due}…`);
      showThinking(true);
      position = await this.seat.letComputerPlay();
      showThinking(false);
      await this.playback.oneByOne(position.moments, position.scene);
    }
    await this.lookBack(position, { center, scale });
    return position;
  }

  /** The last news is repeated only as far as the new seat was told it too. @param {string | null} name */
  async #handOver(name) {
    this.advisor.follow(undefined);
    const position = await this.seat.take(name);
    const told = new Set(position.moments.map((moment) => moment.text));
    const news = byId("caption").textContent.split("\n");
    await this.#cover(name, news.filter((line) => told.has(line)).join(" "));
    return this.sitDown(position);
  }

  /** @param {string | null} name @param {string} news */
  async #cover(name, news) {
    byId("handover-side").replaceChildren(sideKey(this.seat.side), `${name} to play`);
    say("handover-news", news);
    document.body.dataset.state = "handing-over";
    await showDialog("handover");
    showCaption("");
  }
}
