// The players beside the board: whose turn it is, how far each has come, and their clocks.

import { token } from "../board/sprites.js";
import { botMark } from "../lib/bot.js";
import { byId, html, refill } from "../lib/dom.js";
import { count, isYou, timeLeft } from "../lib/words.js";

/** @import {Seat} from "../lib/api.js" */
/** @import {Table} from "./table.js" */

const LOW_SECONDS = 20;

/** @type {Record<string, string>} */
export const OUT_WORDS = {
  resigned: "Resigned",
  timeout: "Out of time",
  deadline: "Late leaving home",
};

/**
 * The moves that a player has left to clear their home, once that is worth saying.
 * @param {Table} table
 * @param {Seat} seat
 */
export function movesToClearHome({ game, rules }, seat) {
  if (!rules.deadline || !seat.at_home || seat.out || game.status !== "playing") return undefined;
  const left = rules.deadline - game.round + (seat.player >= game.turn ? 1 : 0);
  return left <= 12 + seat.at_home ? left : undefined;
}

/** @param {Table} table @param {Seat} seat */
function note(table, seat) {
  const left = movesToClearHome(table, seat);
  const [style, text] = seat.out
    ? ["", OUT_WORDS[seat.out]]
    : left === undefined
      ? ["usual", `${seat.in_goal} of ${table.rules.pieces} in the goal`]
      : ["urgent", `${seat.at_home} at home, ${count(left, "move")} left`];
  return html("small", { class: `player-note ${style}` }, text);
}

/** @param {Seat} seat */
function rating({ rating, rating_change: change }) {
  const signed = change == null ? "" : ` ${change < 0 ? "−" : "+"}${Math.abs(Math.round(change))}`;
  return rating != null && html("small", {}, `${Math.round(rating)}${signed}`);
}

/** @param {Table} table @param {Seat} seat */
function name({ game, presence }, seat) {
  const href = seat.account && `/player/${encodeURIComponent(seat.account)}`;
  const remote = seat.kind === "person" && !game.you.includes(seat.player);
  const here = presence?.connected.includes(seat.player);
  const label = here ? "connected" : "away";
  const dot = {
    class: `presence ${here ? "here" : ""}`,
    role: "img",
    "aria-label": label,
    title: label,
  };
  return html(
    "div",
    { class: "player-name" },
    html(href ? "a" : "span", { class: "name", href }, seat.name),
    botMark(seat),
    rating(seat),
    isYou(game, seat.player) && html("small", {}, "you"),
    remote && presence && html("span", dot),
  );
}

/** @param {Table} table @param {Seat} seat */
function card(table, seat) {
  const { status, turn, result } = table.game;
  const progress = html("div", {
    class: "progress",
    role: "progressbar",
    "aria-label": `${seat.name}’s progress`,
    "aria-valuenow": Math.round(100 * seat.progress),
  });
  progress.style.setProperty("--progress", `${seat.progress}`);
  const standing = seat.out ? "out" : seat.player === result ? "winner" : "";
  const current = status === "playing" && turn === seat.player;
  return html(
    "li",
    { class: `player ${seat.colour} ${standing}`, "aria-current": current && "true" },
    token(seat.colour, table.rules.shape),
    name(table, seat),
    seat.time_left != null && html("span", { class: "clock", role: "timer" }),
    progress,
    note(table, seat),
  );
}

/** @param {Table} table */
export function showClocks(table) {
  for (const [index, clock] of byId("players").querySelectorAll(".clock").entries()) {
    const seconds = table.timeLeft(table.game.seats[index]) ?? 0;
    refill(clock, timeLeft(seconds));
    clock.classList.toggle("low", seconds < LOW_SECONDS);
  }
}

/** @param {Table} table */
export function showPlayers(table) {
  refill(
    byId("players"),
    table.game.seats.map((seat) => card(table, seat)),
  );
  showClocks(table);
}
