// One game as the server has it, kept current, and the visitor's move while it is on its way.

import { shared } from "../board/playback.js";
import { becomeSomeone, describeRules, get, isPassing, post } from "../lib/api.js";
import { pause } from "../lib/dom.js";
import { Socket } from "../lib/socket.js";
import { recall, remember } from "../lib/storage.js";
import { explain } from "../lib/tell.js";

/** @import {Chat, Game, Rules, Seat, Signal} from "../lib/api.js" */

/** @typedef {{ply: number, version: number, move: string}} Pending */

const RETRY_MILLISECONDS = 1000;

/**
 * The start and the position after each move; nothing if moves have been taken back since `game`.
 * @param {Game} game
 */
async function positionsOf({ id, start, moves, position }) {
  if (moves.length === 0) return [start];
  const { positions } = await get("/api/games/{id}/positions", { id });
  const then = positions.slice(0, moves.length + 1).map((entry) => entry.position);
  return then[moves.length] === position ? then : undefined;
}

/** Fires `change`, and `refused` with the reason as its `detail` when a move is not taken. */
export class Table extends EventTarget {
  /** The start, then the position after each of the game's moves. @type {string[]} */
  positions;
  /** A move that the server has not yet acknowledged. @type {Pending | undefined} */
  pending;
  /** @type {{connected: string[], spectators: number} | undefined} */
  presence;
  /** @type {Chat | undefined} */
  chat;
  #socketUp = true;
  #retrying = false;
  /** When `game` arrived: its durations count from then. */
  #receivedAt = Date.now();
  /** Answers are taken in one at a time, as one may need its positions fetched. */
  #queue = Promise.resolve();
  #socket;

  /** @param {string} id */
  static async open(id) {
    for (;;) {
      const game = await get("/api/games/{id}", { id });
      const [rules, positions] = await Promise.all([describeRules(game.rules), positionsOf(game)]);
      if (positions) return new Table(game, rules, positions);
    }
  }

  /** @param {Game} game @param {Rules} rules @param {string[]} positions */
  constructor(game, rules, positions) {
    super();
    this.id = game.id;
    this.game = game;
    this.rules = rules;
    this.positions = positions;
    this.#socket = new Socket(
      `/api/games/${game.id}/live?table=true`,
      (message) => this.#hear(message),
      (up) => {
        this.#socketUp = up;
        this.#changed();
      },
    );
    /** @type {Pending | undefined} */
    const unsent = recall(this.#storageKey);
    if (unsent?.ply === game.ply && game.your_turn) this.#send(unsent);
    else remember(this.#storageKey);
  }

  get connected() {
    return this.#socketUp && !this.#retrying;
  }

  /** Seconds since `game` was written. */
  get age() {
    return (Date.now() - this.#receivedAt) / 1000;
  }

  /** @param {Seat} seat */
  timeLeft({ player, time_left }) {
    const running = this.game.status === "playing" && this.game.turn === player;
    return time_left == null ? undefined : time_left - (running ? this.age : 0);
  }

  /** Sends a move until the server answers, however long that takes. @param {string} move */
  play(move) {
    this.#send({ ply: this.game.ply, version: this.game.version, move });
  }

  /** Takes a seat, first becoming a guest if need be. @param {string} [name] */
  async join(name) {
    await becomeSomeone();
    this.#socket.reconnect();
    await this.take(await post("/api/games/{id}/join", { id: this.id }, { name }));
  }

  /** Takes in the game as some answer gave it, unless a newer one is known. @param {Game} game */
  take(game) {
    const receivedAt = Date.now();
    this.#queue = this.#queue.then(async () => {
      if (game.version < this.game.version) return;
      const positions = await this.#catchUp(game);
      if (!positions) return;
      if (game.ply !== this.pending?.ply || !game.your_turn) this.#setPending();
      this.game = game;
      this.positions = positions;
      this.#receivedAt = receivedAt;
      this.#changed();
    });
    return this.#queue;
  }

  /** @param {Chat} chat */
  takeChat(chat) {
    this.chat = chat;
    this.#changed();
  }

  /** @param {Game | Signal} message */
  #hear(message) {
    if (!("type" in message)) this.take(message);
    else if (message.type === "chat") this.takeChat(message);
    else if (message.type === "presence") {
      this.presence = message;
      this.#changed();
    }
  }

  /**
   * Asks the server only if some were missed. When this gives nothing, the socket will bring the
   * game again.
   * @param {Game} game
   */
  async #catchUp(game) {
    const { moves, position } = game;
    const known = this.positions.slice(0, 1 + shared(this.game.moves, moves));
    if (known.length >= moves.length) return [...known.slice(0, moves.length), position];
    try {
      return await positionsOf(game);
    } catch {
      await pause(RETRY_MILLISECONDS);
      this.#socket.reconnect();
      return undefined;
    }
  }

  /** Sending twice is safe, as the server plays a move for one ply only once. @param {Pending} pending */
  async #send(pending) {
    this.#setPending(pending);
    this.#changed();
    while (this.pending === pending) {
      try {
        await this.take(await post("/api/games/{id}/moves", { id: this.id }, pending));
        break;
      } catch (error) {
        if (this.pending !== pending) break;
        if (isPassing(error)) {
          this.#retrying = true;
          this.#changed();
          await pause(RETRY_MILLISECONDS);
        } else {
          this.#setPending();
          this.#changed();
          this.dispatchEvent(new CustomEvent("refused", { detail: explain(error) }));
        }
      }
    }
  }

  /** It is stored too, so that a reload cannot lose it. @param {Pending} [pending] */
  #setPending(pending) {
    if (pending === this.pending) return;
    this.pending = pending;
    this.#retrying = false;
    remember(this.#storageKey, pending);
  }

  get #storageKey() {
    return `move ${this.id}`;
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}
