// The line to the table: updates come by a WebSocket that reopens by itself, and orders go by POST.

const LINK = location.pathname;
/** The table sends something every 20 seconds. */
const SILENCE = 50_000;
const LONGEST_WAIT = 3000;

/** @typedef {Record<string, string>} Update */
/** @typedef {"open" | "lost" | "gone"} Health */

export class Line {
  /** @type {WebSocket | undefined} */
  #socket;
  #timer = 0;
  #wait = 0;

  /**
   * @param {string} lang
   * @param {(update: Update) => void} onUpdate
   * @param {(health: Health) => void} onHealth
   */
  constructor(lang, onUpdate, onHealth) {
    this.lang = lang;
    this.onUpdate = onUpdate;
    this.onHealth = onHealth;
    // A phone that has slept may hold a socket that is long dead.
    document.addEventListener("visibilitychange", () => document.hidden || this.open());
  }

  /** @returns {void} */
  open() {
    const scheme = location.protocol.replace("http", "ws");
    const socket = new WebSocket(`${scheme}//${location.host}${LINK}/live?lang=${this.lang}`);
    this.#socket?.close();
    this.#socket = socket;
    this.#openAfter(SILENCE);
    let line = "";
    socket.addEventListener("message", (event) => {
      line += event.data;
      if (!line.endsWith("\n")) return;
      const update = JSON.parse(line);
      line = "";
      this.#wait = 0;
      this.#openAfter(SILENCE);
      this.onHealth("open");
      this.onUpdate(update);
    });
    socket.addEventListener("close", () => socket === this.#socket && this.#recover());
  }

  /** @returns {Promise<void>} */
  async #recover() {
    this.#wait = Math.min(2 * this.#wait + 200, LONGEST_WAIT);
    this.#openAfter(this.#wait);
    const page = await fetch(LINK, { method: "HEAD" }).catch(() => undefined);
    if (this.#wait > 0) this.onHealth(page?.status === 404 ? "gone" : "lost");
  }

  /** @param {number} milliseconds */
  #openAfter(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.open(), milliseconds);
  }

  /**
   * Gives why the order was refused, or nothing if it was carried out.
   * @param {string} verb
   * @param {string} ticket
   * @param {unknown} answer
   * @returns {Promise<string>}
   */
  async post(verb, ticket, answer) {
    const body = JSON.stringify({ ticket, answer });
    // With no referrer at all, some browsers withhold the origin too.
    const reply = await fetch(`${LINK}/${verb}?lang=${this.lang}`, { method: "POST", body, referrerPolicy: "strict-origin" });
    return reply.ok ? "" : (await reply.json()).error;
  }

  /**
   * @param {string} what
   * @param {string} of
   * @returns {Promise<string>}
   */
  async about(what, of) {
    const reply = await fetch(`${LINK}/about?${new URLSearchParams({ what, of, lang: this.lang })}`);
    return reply.ok ? reply.text() : "";
  }
}
