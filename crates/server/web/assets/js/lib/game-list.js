// Games as cards with small boards.

import { becomeSomeone, post } from "./api.js";
import { button, fill, html, refill } from "./dom.js";
import { smallBoard } from "./pictures.js";
import { waitsForMe } from "./site.js";
import { attempt } from "./tell.js";
import { about, count, date, isNamed, names, seatOf, timeLeft, verdict } from "./words.js";

/** @import {Summary} from "./api.js" */

/** @param {Summary} game */
function heading({ seats, you }) {
  const others = seats.filter((seat) => !you.includes(seat.player));
  const seated = others.filter((seat) => seat.kind !== "open" || (you.length && isNamed(seat)));
  if (others.length === 0) return names(seats);
  if (seated.length === 0) return "Your invitation";
  return you.length ? `With ${names(seated)}` : names(seated);
}

/** @param {Summary} game */
function standing(game) {
  const open = game.seats.filter((seat) => seat.kind === "open").length;
  if (game.invited) return "Challenges you";
  if (game.status === "waiting") return `Waiting for ${count(open, "player")}`;
  if (game.status !== "playing")
    return verdict(game).replace("You win!", "You won").replace(/wins$/, "won");
  return waitsForMe(game) ? "Your move" : `${seatOf(game, game.turn).name} to move`;
}

/** @param {Summary} game */
function progress(game) {
  if (game.status === "waiting") return count(game.seats.length, "player");
  if (game.status !== "playing") return date(game.updated);
  const left = seatOf(game, game.turn).time_left;
  return `Round ${game.round}${left == null ? "" : ` · ${timeLeft(left)} left`}`;
}

/** @param {string} id */
async function join(id) {
  await becomeSomeone();
  await post("/api/games/{id}/join", { id });
  location.assign(`/game/${id}`);
}

/** @param {Summary} game */
async function card(game) {
  const { id, invited } = game;
  const joinable = game.status === "waiting" && game.you.length === 0 && !game.host;
  const accept = () => attempt(() => join(id));
  const decline = () => attempt(() => post("/api/games/{id}/decline", { id }));
  const buttons = [
    button(invited ? "Accept" : "Join", accept, "small primary"),
    invited && button("Decline", decline, "small"),
  ];
  return html(
    "li",
    { class: `game-card card ${waitsForMe(game) ? "yours" : ""}` },
    html("div", { class: "picture" }, await smallBoard(game)),
    html(
      "div",
      { class: "stack" },
      html("h3", {}, html("a", { href: `/game/${id}` }, heading(game))),
      html("p", { class: "standing" }, standing(game)),
      html("small", {}, about(game)),
      html("small", {}, progress(game)),
      joinable && html("div", { class: "row" }, buttons),
    ),
  );
}

/** @param {string} text */
function nothing(text) {
  return html("p", { class: "empty" }, text);
}

/** The games that each list was last asked to show. @type {WeakMap<Element, Summary[]>} */
const latest = new WeakMap();

/**
 * @param {Element} container
 * @param {Summary[]} games
 * @param {string} ifNone
 */
export async function showGames(container, games, ifNone) {
  latest.set(container, games);
  const cards = await Promise.all(games.map(card));
  if (latest.get(container) !== games) return;
  refill(container, cards.length ? html("ul", { class: "games" }, cards) : nothing(ifNone));
}

/**
 * A list that grows a page at a time.
 * @template Cursor
 * @param {Element} container
 * @param {(before?: Cursor) => Promise<{games: Summary[], next?: Cursor | null}>} fetchPage
 * @param {string} ifNone
 */
export async function showHistory(container, fetchPage, ifNone) {
  const list = html("ul", { class: "games" });
  const more = html("div");
  /** @param {Cursor} [before] */
  const extend = async (before) => {
    more.inert = true;
    try {
      const { games, next } = await fetchPage(before);
      list.append(...(await Promise.all(games.map(card))));
      fill(more, next != null && button("Show older games", () => attempt(() => extend(next))));
    } finally {
      more.inert = false;
    }
  };
  await extend();
  fill(container, list.hasChildNodes() ? [list, more] : nothing(ifNone));
}
