// Games as cards with small boards.

import { smallBoard } from "../board/pictures.js";
import { block } from "../club/complaints.js";
import { gameAddress, HAS_SERVER } from "../lib/addresses.js";
import { becomeSomeone, describeRules, post } from "../lib/api.js";
import { goTo, holdClicks } from "../lib/clicks.js";
import { button, fill, html, refill } from "../lib/dom.js";
import { isLocal } from "../lib/local/requests.js";
import { waitsForMe } from "../lib/news.js";
import { say } from "../lib/say.js";
import { peopleAt, seatsBySide, sideName } from "../lib/sides.js";
import { attempt } from "../lib/tell.js";
import {
  about,
  date,
  isLive,
  isLiveOffer,
  isNamed,
  momentIn,
  names,
  ownPlace,
  seatOf,
  timeLeft,
  verdict,
  whyCalledOff,
  withNames,
} from "../lib/words.js";

/** @import {Summary} from "../lib/api.js" */

/** @param {Summary} game */
function heading(game) {
  const { seats, you, status } = game;
  const sides = seatsBySide(game);
  if (sides.length < seats.length && status !== "waiting") {
    return sides
      .map(([seat]) => sideName(game, seat))
      .reduce((one, other) => say("card-against", { one, other }));
  }
  const others = seats.filter((seat) => !you.includes(seat.player));
  const seated = others.filter((seat) => seat.kind !== "open" || (you.length && isNamed(seat)));
  if (others.length === 0) return say("card-players", { names: names(seats) });
  if (seated.length === 0) return say("card-invitation");
  return say(you.length ? "card-with" : "card-players", { names: names(seated) });
}

/** @param {Summary} game */
function standing(game) {
  const open = peopleAt(game).filter((seat) => seat.kind === "open").length;
  if (game.invited) return say("card-challenges");
  if (game.status === "waiting") return say("card-waiting", { open });
  if (game.status === "aborted") return whyCalledOff(game);
  if (game.status === "over") return verdict(game, "past");
  return say(waitsForMe(game) ? "turn-yours" : "turn-of", { name: seatOf(game, game.turn).name });
}

/** @param {Summary} game */
function progress(game) {
  const { status, round } = game;
  if (status === "waiting") return say("card-seats", { seats: peopleAt(game).length });
  if (status !== "playing") return date(game.updated);
  const left = seatOf(game, game.turn).time_left;
  return left == null
    ? say("card-round", { round })
    : say("card-round-and-time", { round, time: timeLeft(left) });
}

/** In a correspondence game, the mover's holiday, or by when the visitor must move. @param {Summary} game */
function due(game) {
  const { time_left, holiday_left } = seatOf(game, game.turn);
  if (game.status !== "playing" || isLive(game) || time_left == null) return undefined;
  if (holiday_left) return say("holiday-until", { until: momentIn(holiday_left) });
  return game.your_turn ? say("due", { when: momentIn(time_left) }) : undefined;
}

/** @param {Summary} game a challenge */
function blockHost({ id, seats }) {
  const people = seats.filter(({ kind }) => kind === "person");
  const name = people.length === 1 ? people[0].name : say("block-host");
  return attempt(() => block({ name, whom: { game: id } }));
}

/** @param {string} id */
async function join(id) {
  await becomeSomeone();
  await post("/api/games/{id}/join", { id });
  await goTo(gameAddress(id));
}

/** @param {Summary} listed */
async function card(listed) {
  const game = withNames(listed);
  const { id, invited, host } = game;
  const waiting = game.status === "waiting";
  const place = ownPlace(game);
  const when = due(game);
  const accept = () => attempt(() => join(id));
  const decline = () => attempt(() => post("/api/games/{id}/decline", { id }));
  const buttons = [
    button(say(invited ? "answer-accept" : "card-join"), accept, "small primary"),
    invited && button(say("answer-decline"), decline, "small"),
    invited && button(say("block"), () => blockHost(game), "small quiet"),
  ];
  return html(
    "li",
    { class: `game-card card ${waitsForMe(game) ? "yours" : ""}` },
    html("div", { class: "picture" }, await smallBoard(game)),
    html(
      "div",
      { class: "stack" },
      html("h3", {}, html("a", { href: gameAddress(id) }, heading(game))),
      html("p", { class: "standing" }, standing(game)),
      place && html("p", {}, place),
      html("small", {}, about(game, await describeRules(game.rules))),
      html("small", {}, progress(game)),
      when && html("small", {}, when),
      HAS_SERVER && isLocal(id) && html("small", {}, say("card-local")),
      waiting && host && isLiveOffer(game) && html("small", {}, say("terms-live-offer")),
      waiting && !host && game.you.length === 0 && html("div", { class: "row" }, buttons),
    ),
  );
}

/** @param {string} text */
function nothing(text) {
  return html("p", { class: "empty" }, text);
}

/** The games that each list was last asked to show. @type {WeakMap<Element, Summary[]>} */
const latest = new WeakMap();
/** @type {WeakMap<Element, string>} */
const shownOrder = new WeakMap();

/**
 * @param {Element} container
 * @param {Summary[]} games
 * @param {string} ifNone
 */
export async function showGames(container, games, ifNone) {
  latest.set(container, games);
  const cards = await Promise.all(games.map(card));
  if (latest.get(container) !== games) return;
  const order = `${games.map(({ id }) => id)}`;
  // Another game's Join may now be under the pointer.
  if ((shownOrder.get(container) ?? order) !== order) holdClicks(container);
  shownOrder.set(container, order);
  refill(container, cards.length ? html("ul", { class: "games" }, cards) : nothing(ifNone));
}

/** @type {WeakMap<Element, Element>} */
const latestHistory = new WeakMap();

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
  latestHistory.set(container, list);
  /** @param {Cursor} [before] @returns {Promise<void>} */
  const extend = async (before) => {
    const { games, next } = await fetchPage(before);
    // A filter may find nothing in a long stretch of games.
    if (games.length === 0 && next != null && latestHistory.get(container) === list)
      return extend(next);
    list.append(...(await Promise.all(games.map(card))));
    fill(more, next != null && button(say("card-older"), () => attempt(() => extend(next))));
  };
  await extend();
  if (latestHistory.get(container) !== list) return;
  fill(container, list.hasChildNodes() ? [list, more] : nothing(ifNone));
}
