// What runs on every page: the masthead, and word of games that wait for the visitor.

import { get, session } from "./api.js";
import { byId, set } from "./dom.js";
import { settings, wireSettings } from "./settings.js";
import { Socket } from "./socket.js";
import { gameName, names } from "./words.js";

/** @import {Summary} from "./api.js" */

/** @param {Summary} game */
export function waitsForMe(game) {
  // It is always the visitor's move in a game where they have every seat.
  return game.invited || (game.your_turn && game.you.length < game.seats.length);
}

/** @param {Summary} game */
function notify(game) {
  if (!settings.notify || !document.hidden || window.Notification?.permission !== "granted") return;
  const others = game.seats.filter(
    (seat) => seat.kind !== "open" && !game.you.includes(seat.player),
  );
  const title = game.invited ? "You are challenged" : "Your move";
  const body = `${gameName(game.rules)} with ${names(others)}`;
  try {
    // The tag lets several open tabs make one notification between them.
    const notification = new Notification(title, { body, tag: `${game.id} ${game.ply}` });
    notification.onclick = () => {
      focus();
      if (location.pathname !== `/game/${game.id}`) location.assign(`/game/${game.id}`);
    };
  } catch {
    // Phones that insist on a service worker have only the title.
  }
}

/** Fires `mine` when `games` has changed, and `lobby` when the lobby has. */
class Site extends EventTarget {
  /** The visitor's games in play, those that wait for them first. @type {Summary[]} */
  games = [];
  #title = document.title;
  #yourMove = false;
  /** @type {Socket | undefined} */
  #socket;
  #requests = 0;

  /** @param {{lobby?: boolean}} [options] */
  async start({ lobby = false } = {}) {
    wireSettings();
    for (const link of document.querySelectorAll(`.tab[href="${CSS.escape(location.pathname)}"]`)) {
      set(link, { "aria-current": "page" });
    }
    // A page that cannot reach the server says so itself.
    const user = (await session().catch(() => undefined))?.user;
    for (const label of document.querySelectorAll("[data-account]")) {
      if (user?.account) label.textContent = user.name;
    }
    if (user || lobby) this.listen(lobby);
  }

  listen(lobby = false) {
    this.#socket ??= new Socket(`/api/live${lobby ? "?lobby=true" : ""}`, ({ type }) => {
      if (type === "lobby") this.dispatchEvent(new Event("lobby"));
      // If this fails the connection is going, and the socket repeats itself on its return.
      if (type === "mine") this.#refresh().catch(() => {});
    });
  }

  /** @param {string} title @param {boolean} [yourMove] in the game on this page */
  setTitle(title, yourMove = false) {
    this.#title = `${title} · Halma`;
    this.#yourMove = yourMove;
    this.#showWaiting();
  }

  async #refresh() {
    if (!(await session()).user) return;
    const request = ++this.#requests;
    const { games } = await get("/api/me/games");
    if (request !== this.#requests) return;
    /** @param {Summary} game */
    const turn = ({ id, ply, status }) => `${id} ${ply} ${status}`;
    const known = this.games.filter(waitsForMe).map(turn);
    for (const game of games.filter(waitsForMe)) {
      if (request > 1 && !known.includes(turn(game))) notify(game);
    }
    this.games = games;
    this.#showWaiting();
    this.dispatchEvent(new Event("mine"));
  }

  /** The games that wait for the visitor, but for one on this page. */
  get waiting() {
    return this.games.filter(
      (game) => waitsForMe(game) && location.pathname !== `/game/${game.id}`,
    );
  }

  #showWaiting() {
    const { length } = this.waiting;
    byId("waiting-count").textContent = length ? `${length}` : "";
    const elsewhere = length ? `(${length}) Your move · ` : "";
    document.title = (this.#yourMove ? "● Your move · " : elsewhere) + this.#title;
  }
}

export const site = new Site();
