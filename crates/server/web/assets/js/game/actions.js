// What players can do besides moving: undo, offer a draw, resign, and answer the others' offers.

import { post } from "../lib/api.js";
import { button, byId, html, icon, refill } from "../lib/dom.js";
import { tool } from "../lib/prompt.js";
import { ask, attempt } from "../lib/tell.js";
import { seatOf } from "../lib/words.js";

/** @import {Game} from "../lib/api.js" */
/** @import {Child} from "../lib/dom.js" */
/** @import {Hint} from "./hint.js" */
/** @import {Play} from "./play.js" */
/** @import {Table} from "./table.js" */

/** Whether someone at another screen is playing too. @param {Game} game */
export function hasCompany({ seats, you }) {
  return seats.some(({ kind, player }) => kind === "person" && !you.includes(player));
}

/**
 * A click handler that sends a request and takes in the game that comes back.
 * @param {Table} table
 * @param {(table: {id: string}) => Promise<Game>} request
 */
export function sending(table, request) {
  return () => attempt(async () => table.take(await request({ id: table.id })));
}

/** @param {Table} table @param {boolean} accept */
function takeBack(table, accept) {
  return sending(table, (at) =>
    post("/api/games/{id}/takeback", at, { accept, version: table.game.version }),
  );
}

/** @param {Table} table @param {boolean} accept */
function draw(table, accept) {
  return sending(table, (at) => post("/api/games/{id}/draw", at, { accept }));
}

/** @param {Table} table */
async function resign(table) {
  const { game } = table;
  const own = game.you.filter((player) => !seatOf(game, player).out);
  const player = own.find((letter) => letter >= game.turn) ?? own[0];
  const others = game.seats.filter(({ out }) => !out).length - 1;
  const sure = await ask({
    title: game.you.length > 1 ? `Resign for ${seatOf(game, player).name}?` : "Resign this game?",
    text: others > 1 ? "The others will play on." : "That ends the game.",
    yes: "Resign",
    no: "Play on",
  });
  if (sure) await sending(table, (at) => post("/api/games/{id}/resign", at, { player }))();
}

/** @param {Play} play @param {Hint} hint */
export function showActions({ table, board }, hint) {
  const { game, pending } = table;
  const { can } = game;
  const playing = game.status === "playing" && game.you.length > 0;
  const abort = sending(table, (at) => post("/api/games/{id}/abort", at));
  const mayTakeBack = can.includes("takeback") && !game.takeback && !pending;
  const withComputer = game.seats.some(({ kind, out }) => kind === "computer" && !out);
  const mayOffer = can.includes("draw") && game.draw.length === 0;
  const record = { class: "button quiet", href: `/api/games/${game.id}/record`, download: true };
  refill(
    byId("actions"),
    hint.offered && tool("bulb", "Hint", () => attempt(() => hint.more()), hint.possible),
    (playing || mayTakeBack) &&
      tool("undo", hasCompany(game) ? "Take back" : "Undo", takeBack(table, true), mayTakeBack),
    playing &&
      hasCompany(game) &&
      !withComputer &&
      tool("draw", "Offer draw", draw(table, true), mayOffer),
    playing && can.includes("abort") && tool("close", "Abort", abort),
    playing && tool("flag", "Resign", () => resign(table), can.includes("resign")),
    tool("turn", "Turn", () => board.turn()),
    html("a", record, icon("download"), "Record"),
  );
}

/** @param {string} text @param {Child[]} [buttons] */
function notice(text, buttons = []) {
  return html("div", { class: "notice row apart" }, text, html("div", { class: "row" }, buttons));
}

/**
 * An offer that needs everyone's consent.
 * @param {Game} game
 * @param {string[]} agreed
 * @param {{asked: string, waiting: string}} words
 * @param {(accept: boolean) => () => unknown} answer
 */
function offer(game, agreed, { asked, waiting }, answer) {
  const own = game.you.filter((player) => !seatOf(game, player).out);
  if (own.length === 0) return notice(asked);
  if (own.every((player) => agreed.includes(player))) {
    return notice(waiting, [button("Withdraw", answer(false), "small")]);
  }
  return notice(asked, [
    button("Decline", answer(false), "small"),
    button("Accept", answer(true), "small primary"),
  ]);
}

/** @param {Table} table */
function offers(table) {
  const { game } = table;
  const { takeback, claim_in } = game;
  const name = (/** @type {string} */ player) => seatOf(game, player).name;
  const claim = sending(table, (at) => post("/api/games/{id}/claim", at));
  return [
    game.draw.length > 0 &&
      offer(
        game,
        game.draw,
        { asked: `${name(game.draw[0])} offers a draw.`, waiting: "A draw is on offer." },
        (accept) => draw(table, accept),
      ),
    takeback &&
      offer(
        game,
        takeback.agreed,
        {
          asked: `${name(takeback.by)} asks to take a move back.`,
          waiting: "A take-back is asked for.",
        },
        (accept) => takeBack(table, accept),
      ),
    claim_in != null &&
      claim_in <= table.age &&
      table.presence?.connected.includes(game.turn) === false &&
      notice(`${name(game.turn)} has left the game.`, [button("Claim it", claim, "small primary")]),
  ];
}

/** @param {Table} table */
export function showOffers(table) {
  refill(
    byId("offers"),
    !table.connected && notice("The connection is lost. Reconnecting…"),
    table.game.status === "playing" && offers(table),
  );
}
