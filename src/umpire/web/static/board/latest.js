/** Asks one question at a time. While it waits it keeps only the newest, so a moving mouse cannot flood the server. */

export class Latest {
  /** @type {(() => Promise<void>) | undefined} */
  #next;
  #waiting = false;
  #round = 0;

  /** @template Answer @param {() => Promise<Answer>} question @param {(answer: Answer) => void} use */
  async ask(question, use) {
    const round = this.#round;
    this.#next = async () => {
      const answer = await question();
      if (round === this.#round) use(answer);
    };
    if (this.#waiting) return;
    this.#waiting = true;
    try {
      for (let next = this.#take(); next; next = this.#take()) await next();
    } finally {
      this.#waiting = false;
    }
  }

  /** Drop every answer that is still to come. */
  forget() {
    this.#round++;
    this.#next = undefined;
  }

  #take() {
    const next = this.#next;
    this.#next = undefined;
    return next;
  }
}
