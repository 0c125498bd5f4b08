// Games, times and endings in plain words.

/** @import {Rules, Seat, Summary} from "./api.js" */

/** @param {string} rules */
export function gameName(rules) {
  return rules.startsWith("halma") ? "Halma" : "Chinese Checkers";
}

/** @param {number} number @param {string} thing */
export function count(number, thing) {
  return `${number} ${thing}${number === 1 ? "" : "s"}`;
}

/** @param {string} word */
export function capital(word) {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** @param {Seat[]} seats */
export function names(seats) {
  return new Intl.ListFormat("en-GB").format(
    seats.map(({ name, bot }) => (bot ? `${name} (bot)` : name)),
  );
}

/** @param {number} milliseconds since 1970 */
export function date(milliseconds) {
  return new Date(milliseconds).toLocaleDateString("en-GB", { dateStyle: "medium" });
}

/** Time on a clock, rounded up so that it shows zero only when it has run out. @param {number} seconds */
export function timeLeft(seconds) {
  const whole = Math.ceil(Math.max(0, seconds));
  const [minutes, hours] = [Math.floor(whole / 60), Math.floor(whole / 3600)];
  if (hours >= 24) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  if (hours >= 1) return `${hours}h ${minutes % 60}m`;
  return `${minutes}:${String(whole % 60).padStart(2, "0")}`;
}

/** @param {Summary["clock"]} clock */
export function clockName(clock) {
  if (!clock) return "No clock";
  if (clock.initial === undefined) return `${count(clock.days ?? 0, "day")} a move`;
  const initial = clock.initial % 60 ? `${clock.initial} s` : `${clock.initial / 60} min`;
  return clock.increment ? `${initial} + ${clock.increment} s` : initial;
}

/** A game's kind in one line. @param {Summary} game */
export function about({ rules, clock, rated }) {
  const options = rules.split(",").slice(1);
  const changed = options.some((option) => !/^(players|seating|size)=/.test(option));
  const size = rules.match(/size=(\d+)/)?.[1];
  const parts = [
    gameName(rules),
    size && `${size}×${size}`,
    changed && "house rules",
    clock && clockName(clock).replaceAll(" ", "\u00a0"),
    rated && "rated",
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {Pick<Summary, "seats">} game @param {string} player */
export function seatOf({ seats }, player) {
  return seats.find((seat) => seat.player === player) ?? seats[0];
}

/** Whether a player is "you": with several at one screen, each goes by name. @param {Summary} game @param {string} player */
export function isYou({ you }, player) {
  return you.length === 1 && you[0] === player;
}

/** Whether a seat has, or is kept for, someone with a name. @param {Seat} seat */
export function isNamed({ kind, name }) {
  return kind !== "open" || name !== "Open seat";
}

/** Who won. @param {Summary} game one that has ended */
export function verdict(game) {
  if (game.status === "aborted") return "Game called off";
  if (game.result === "draw") return game.seats.length === 1 ? "Game over" : "A draw";
  if (game.seats.length === 1) return `Across in ${count(game.ply, "move")}`;
  return isYou(game, game.result) ? "You win!" : `${seatOf(game, game.result).name} wins`;
}

/** Why a game ended. @param {Summary} game @param {Rules} rules */
export function cause(game, rules) {
  const [piece, camp] = rules.shape === "star" ? ["peg", "triangle"] : ["stone", "camp"];
  const losers = game.seats.filter((seat) => seat.out === game.reason);
  const who = losers.length === 1 && isYou(game, losers[0].player) ? "You" : names(losers);
  const winner = seatOf(game, game.result);
  const whose = isYou(game, winner.player) ? "your" : `${winner.name}’s`;
  switch (game.reason) {
    case "arrived":
      return winner.in_goal === rules.pieces
        ? `All ${whose} ${piece}s have reached the far ${camp}.`
        : `The far ${camp} is full, with ${count(winner.in_goal, piece)} of ${whose} colour in it.`;
    case "deadline":
      return `${who} had a ${piece} at home after move ${rules.deadline}.`;
    case "limit":
      return `The game reached its limit of ${count(rules.limit, "round")}.`;
    case "repetition":
      return "The same position came up for the third time.";
    case "resigned":
      return `${who} resigned.`;
    case "timeout":
      return game.clock ? `${who} ran out of time.` : `${who} left the game.`;
    case "agreed":
      return "The players agreed to it.";
    default:
      return "It counts for nobody.";
  }
}

/** @param {{rating: number, provisional: boolean}} rating */
export function ratingText({ rating, provisional }) {
  return `${Math.round(rating)}${provisional ? "?" : ""}`;
}
