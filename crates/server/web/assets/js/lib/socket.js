// A WebSocket that comes back by itself.

/** The server sends something every 15 seconds, so longer silence is a dead connection. */
const SILENCE = 40_000;
const FIRST_WAIT = 250;
const LONGEST_WAIT = 5000;

export class Socket {
  /** @type {WebSocket | undefined} */
  #socket;
  #wait = FIRST_WAIT;
  #timer = 0;
  #path;
  #onMessage;
  #onState;

  /**
   * @param {string} path
   * @param {(message: any) => void} onMessage
   * @param {(connected: boolean) => void} [onState]
   */
  constructor(path, onMessage, onState = () => {}) {
    this.#path = path;
    this.#onMessage = onMessage;
    this.#onState = onState;
    addEventListener("offline", () => this.#lost());
    addEventListener("online", () => this.reconnect());
    addEventListener("pagehide", () => this.#close());
    addEventListener("pageshow", ({ persisted }) => persisted && this.reconnect());
    // Timers crawl in a hidden tab, and stop on a locked phone.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden && !this.#socket) this.reconnect();
    });
    this.reconnect();
  }

  /** Starts again at once, as whoever the visitor now is. */
  reconnect() {
    this.#close();
    const socket = new WebSocket(location.origin.replace(/^http/, "ws") + this.#path);
    socket.onopen = () => this.#onState(true);
    socket.onclose = () => this.#lost();
    socket.onmessage = ({ data }) => {
      this.#wait = FIRST_WAIT;
      this.#after(SILENCE, () => this.#lost());
      this.#onMessage(JSON.parse(data));
    };
    this.#socket = socket;
    this.#after(SILENCE, () => this.#lost());
  }

  #lost() {
    this.#close();
    this.#onState(false);
    // The spread keeps a restarted server from being met by everyone at once.
    this.#after(this.#wait * (0.5 + Math.random()), () => this.reconnect());
    this.#wait = Math.min(2 * this.#wait, LONGEST_WAIT);
  }

  #close() {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    if (!socket) return;
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
    this.#socket = undefined;
  }

  /** @param {number} milliseconds @param {() => void} action */
  #after(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }
}
