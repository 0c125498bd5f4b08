// What the prompt by the board says at each moment of a game.

import { ends } from "../board/position.js";
import { post } from "../lib/api.js";
import { button, byId, html, icon } from "../lib/dom.js";
import { chainPrompt, drawPrompt } from "../lib/prompt.js";
import { site } from "../lib/site.js";
import { attempt } from "../lib/tell.js";
import { cause, count, isYou, seatOf, verdict } from "../lib/words.js";
import { movesToClearHome } from "./players.js";

/** @import {Prompt} from "../lib/prompt.js" */
/** @import {Play} from "./play.js" */
/** @import {Table} from "./table.js" */

function nextGame() {
  const [next] = site.waiting;
  return (
    next && html("a", { class: "button", href: `/game/${next.id}` }, "Next game", icon("next"))
  );
}

/** @param {Table} table */
async function rematch({ id }) {
  location.assign(`/game/${(await post("/api/games/{id}/rematch", { id })).id}`);
}

/** @param {Table} table @returns {Prompt} */
function ending(table) {
  const { game, rules } = table;
  const offered = site.games.some(({ id, invited }) => id === game.rematch && invited);
  const label = offered ? "Accept the rematch" : game.rematch ? "Go to the rematch" : "Rematch";
  const again = game.can.includes("rematch")
    ? button(label, () => attempt(() => rematch(table)), "primary")
    : game.rematch && html("a", { class: "button", href: `/game/${game.rematch}` }, label);
  const fresh = html("a", { class: "button", href: `/new?game=${rules.game}` }, "New game");
  const review =
    game.status === "over" &&
    game.ply > 0 &&
    html("a", { class: "button", href: `/game/${game.id}/review` }, "Review");
  return {
    title: verdict(game),
    detail: cause(game, rules),
    buttons: [again, review, nextGame() ?? fresh],
    style: "ended yours",
  };
}

/** @param {Play} play @returns {Prompt} */
function ownTurn(play) {
  const { table, board, mover } = play;
  const seat = seatOf(table.game, table.game.turn);
  const title = isYou(table.game, seat.player) ? "Your move" : `${seat.name} to move`;
  const left = movesToClearHome(table, seat);
  if (play.mustPass) {
    return {
      title: "No move to make",
      detail: `No ${seat.colour} ${board.pieceWord} can move, so the turn passes.`,
    };
  }
  if (left !== undefined) {
    const time = left > 1 ? `within ${left} moves` : "with this move";
    const detail = `Clear your home ${time}, or lose: ${count(seat.at_home, board.pieceWord)} to go.`;
    return { title, detail, style: "yours", urgent: true };
  }
  const onward = mover.isMagnified
    ? `Tap the ${board.pieceWord} again for the whole board.`
    : "Go straight to any marked cell, or hop by hop.";
  const detail = mover.picker?.path.length ? onward : `Pick a ${seat.colour} ${board.pieceWord}.`;
  return { title, detail, style: "yours" };
}

/** @param {Table} table @returns {Prompt} */
function othersTurn({ game, pending, connected }) {
  if (pending) {
    return connected
      ? { title: "Sending your move…", detail: "", style: "sending" }
      : { title: "Your move is kept", detail: "It will be sent when the connection is back." };
  }
  const seat = seatOf(game, game.turn);
  const out = game.you.length > 0 && game.you.every((player) => seatOf(game, player).out);
  const role = out
    ? " You are out, and the others play on."
    : game.you.length
      ? ""
      : " You are watching.";
  return {
    title: seat.kind === "computer" ? "Thinking…" : `${seat.name} to move`,
    detail: `${seat.kind === "computer" ? `${seat.name} is to move.` : `Round ${game.round}.`}${role}`,
    buttons: [nextGame()],
  };
}

/** @param {Play} play @returns {Prompt} */
function prompt(play) {
  const { table, rewound, proposed } = play;
  if (rewound !== undefined) {
    return {
      title: "Looking back",
      detail: rewound ? `After move ${rewound} of ${play.moves.length}.` : "At the start.",
      buttons: [button("Back to the game", () => play.goTo(Infinity), "primary")],
    };
  }
  if (table.game.status !== "playing") return ending(table);
  if (play.flipping) return { title: "Who starts?", detail: "A coin decides." };
  if (proposed) {
    const buttons = [
      button("Cancel", () => play.retract()),
      button("Confirm", () => play.confirm(), "primary"),
    ];
    return { title: "Play it?", detail: ends(proposed), buttons, style: "yours" };
  }
  if (play.mover.picker?.midChain) return chainPrompt(play);
  return play.toMove ? ownTurn(play) : othersTurn(table);
}

/** @param {Play} play @param {string} advice a hint, which stands in for the detail */
export function showPrompt(play, advice) {
  const element = byId("prompt");
  element.hidden = play.table.game.status === "waiting";
  if (element.hidden) return;
  const usual = prompt(play);
  drawPrompt({ ...usual, detail: advice || usual.detail }, play.refusal);
}
