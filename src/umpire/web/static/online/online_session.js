/** An online game: others play when they like, and the page shows it as it comes, or on the player's return. */

import { windLog } from "../board/log.js";
import { Session } from "../board/session.js";
import { Company } from "./company.js";
import { recall, remember } from "./keepsakes.js";
import { followNews } from "./news.js";

/** @import { Moment, Point, Position } from "../board/types.js" */
/** @import { OnlineFacts } from "./types.js" */

export class OnlineSession extends Session {
  #here;
  #company;
  /** @type {Position | undefined} The last one shown. */
  #position;
  /** @type {string | undefined} The latest mark, until it has been looked into. */
  #news;
  /** @type {{center: Point, scale: number} | undefined} Where the player was looking when others began to move. */
  #view;

  /** @param {OnlineFacts} facts */
  constructor(facts) {
    super();
    this.#here = facts.here;
    this.#company = new Company(facts);
    this.seat.talk = this.#company.talk;
  }

  /** @protected @override @param {Position} position */
  async arrive(position) {
    followNews(this.#here, (mark) => this.#hear(mark));
    const seen = Math.max(position.seen ?? 0, Number(recall(this.#here, "seen")));
    const missed = position.moments.slice(seen);
    if (missed.every(({ tone }) => tone === "heading")) return super.arrive(position);
    windLog(position.moments.slice(0, seen));
    this.playback.showScene(await this.seat.sceneAfter(seen));
    this.table.lookFrom(this.seat.side);
    await this.#play(position, missed, "Since you left…");
  }

  /** @protected @override @param {Position} position @param {string[]} selected */
  invite(position, selected) {
    this.#note(position);
    return super.invite(position, selected);
  }

  /** The talk does not wait for moves that are being played out. @param {string} mark */
  #hear(mark) {
    if (mark === this.#position?.company?.mark) return;
    if (document.hidden || document.body.dataset.state === "watching") this.#company.talk.ask("talk");
    if (this.#news === undefined) this.inTurn(() => this.#catchUp());
    this.#news = mark;
  }

  async #catchUp() {
    const before = this.#position;
    const isKnown = this.#news === before?.company?.mark;
    this.#news = undefined;
    if (!before || isKnown) return;
    const position = await this.seat.look();
    const sameQuestion = position.prompt_number === before.prompt_number && !position.result === !before.result;
    const undisturbed = position.is_due || (!position.moments.length && position.prompt.text === before.prompt.text);
    if (sameQuestion && undisturbed) await this.#showInPassing(position);
    else await this.#play(position, position.moments, position.is_due ? "" : position.prompt.text);
  }

  /** A teammate's move leaves the player's own orders in hand. @param {Position} position */
  async #showInPassing(position) {
    if (position.moments.length && this.orders?.hint) this.orders.drop();
    if (position.moments.length) await this.playback.allAtOnce(position);
    this.playback.showScene(position.scene);
    if (this.orders) this.allowUndo(position);
    if (this.orders) this.hinter.follow(position);
    this.advisor.follow(position);
    this.#note(position);
  }

  /** @param {Position} position @param {Moment[]} moments @param {string} words */
  async #play(position, moments, words) {
    const { center, scale } = this.table.camera;
    const selected = position.is_due ? [] : (this.orders?.selection.ids ?? []);
    this.#view ??= { center, scale };
    this.watch(words || "Watching…");
    await this.playback.oneByOne(moments, position.scene);
    if (position.is_due || position.result) {
      await this.lookBack(position, this.#view);
      this.#view = undefined;
    } else this.playback.fade();
    await this.invite(
      position,
      selected.filter((id) => this.table.pieces.has(id)),
    );
  }

  /** @param {Position} position */
  #note(position) {
    this.#position = position;
    remember(this.#here, "seen", this.seat.lastMoment);
  }
}
