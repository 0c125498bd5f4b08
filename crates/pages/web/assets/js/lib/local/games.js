// The games that this device keeps: listing them, and following one while the computer plays.

import { prepareEngine } from "./modules.js";
import { askDevice, askWith } from "./requests.js";
import { askToPersist, changedId, list, storeEvents } from "./store.js";

/** @import {Parameters} from "../addresses.js" */
/** @import {Game, Summary} from "../api.js" */
/** @import {Entry} from "./store.js" */

const PAGE = 20;
/** A clock runs only while a page reports this often. */
const TICK_MILLISECONDS = 1000;
const RETRY_MILLISECONDS = 2000;

/** With no games, no module is loaded. @param {Entry[]} games @param {Parameters} [filter] @returns {Promise<Summary[]>} */
async function summaries(games, filter = {}) {
  const route = Object.values(filter).some(Boolean) ? "POST /api/me/history" : "GET /api/me/games";
  return games.length ? (await askWith(route, { games, body: filter })).answer.games : [];
}

export async function currentLocalGames() {
  return summaries(await list("current"));
}

/** A page of finished games. @param {number} [before] @param {boolean} [all] those too that an account has @param {Parameters} [filter] */
export async function localHistory(before, all, filter) {
  /** @type {Entry[]} */
  const shown = [];
  do {
    const page = await list("finished", { before, most: PAGE });
    shown.push(...page.filter((game) => all || !game.account));
    before = page.length === PAGE ? page.at(-1)?.updated : undefined;
  } while (before !== undefined && shown.length < PAGE);
  return { games: await summaries(shown, filter), next: before };
}

/** Stands in for a game's socket. Any tab that follows a game thinks for the computer. */
export class LocalFollower {
  /** @type {Game | undefined} */
  #game;
  #thinking = new AbortController();
  #id;
  #onGame;
  #onState;

  /** @param {string} id @param {(game: Game) => void} onGame @param {(working: boolean) => void} onState */
  constructor(id, onGame, onState) {
    this.#id = id;
    this.#onGame = onGame;
    this.#onState = onState;
    storeEvents.addEventListener("change", (event) => {
      if ((changedId(event) ?? id) === id) this.reconnect();
    });
    document.addEventListener("visibilitychange", () => this.reconnect());
    addEventListener("pageshow", ({ persisted }) => persisted && this.reconnect());
    setInterval(() => this.#tick(), TICK_MILLISECONDS);
    askToPersist();
    this.reconnect();
  }

  /** Reads the game again. */
  reconnect() {
    this.#keepTrying(() => this.#load("GET /api/games/{id}"));
  }

  #tick() {
    const isRunning = this.#game?.clock && this.#game.status === "playing" && !document.hidden;
    if (isRunning) this.#load("POST /api/games/{id}/wait").catch(() => {});
  }

  /** @param {string} route */
  async #load(route) {
    /** @type {Game} */
    const game = await askDevice(route, { id: this.#id });
    const known = this.#game?.version ?? -1;
    if (game.version < known) return;
    this.#game = game;
    this.#onGame(game);
    if (game.version === known) return;
    this.#thinking.abort();
    this.#thinking = new AbortController();
    const computers = game.seats.filter(
      ({ kind }) => kind === "computer" && game.status === "playing",
    );
    const { signal } = this.#thinking;
    if (computers.some(({ player }) => player === game.turn))
      this.#keepTrying(() => this.#think(signal), signal);
    else if (computers.length > 0 && known < 0) prepareEngine();
  }

  /** @param {AbortSignal} signal */
  async #think(signal) {
    const id = this.#id;
    const move = await askDevice(
      "POST /api/games/{id}/think",
      { id },
      {},
      { signal, engine: true },
    );
    if (move) await askDevice("POST /api/games/{id}/computer-moves", { id }, move);
  }

  /** Tries until it works, as a module may take a network to load. @param {() => Promise<void>} work @param {AbortSignal} [signal] */
  #keepTrying(work, signal) {
    if (signal?.aborted) return;
    work().then(
      () => this.#onState(true),
      () => {
        if (signal?.aborted) return;
        this.#onState(false);
        setTimeout(() => this.#keepTrying(work, signal), RETRY_MILLISECONDS);
      },
    );
  }
}
