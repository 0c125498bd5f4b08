// Says what happens in a game, for those who cannot see the board.

import { shared } from "../board/playback.js";
import { entryOf } from "../lib/move-list.js";
import { moveInWords } from "../lib/moving.js";
import { announce, toast } from "../lib/tell.js";
import { cause, count, isYou, seatOf, verdict } from "../lib/words.js";
import { movesToClearHome, OUT_WORDS } from "./players.js";

/** @import {Game} from "../lib/api.js" */
/** @import {Table} from "./table.js" */

/** @param {Table} table @param {string} move @param {number} index */
function tellMove(table, move, index) {
  const { player, words } = entryOf(move, table.positions[index]);
  const seat = seatOf(table.game, player);
  // A pass changes nothing on the board, so everyone needs to be told.
  if (move === "pass") toast(`${seat.name} has no move, and passes.`);
  else if (!words) announce(`${seat.name} moves ${moveInWords(move)}.`);
}

/** @param {Table} table */
function tellTurn(table) {
  const { game } = table;
  const seat = seatOf(game, game.turn);
  const left = movesToClearHome(table, seat);
  announce(isYou(game, game.turn) ? "Your move." : `${seat.name} to move.`);
  if (left !== undefined) announce(`${count(left, "move")} left to clear your home.`);
}

/** @param {Table} table @param {Game} before */
function tellChange(table, before) {
  const { game, rules } = table;
  const common = shared(before.moves, game.moves);
  if (common < before.moves.length)
    announce(`${count(before.moves.length - common, "move")} taken back.`);
  for (const [index, move] of game.moves.entries())
    if (index >= common) tellMove(table, move, index);

  const moved = game.position !== before.position || game.status !== before.status;
  if (game.status === "playing") {
    for (const [index, { name, out }] of game.seats.entries()) {
      if (out && !before.seats[index].out)
        toast(`${name} is out: ${OUT_WORDS[out].toLowerCase()}.`);
    }
    if (moved && game.your_turn) tellTurn(table);
    if (!moved && before.draw.length > 0 && game.draw.length === 0) toast("The draw is off.");
    if (!moved && before.takeback && !game.takeback) toast("The take-back is off.");
  } else if (moved && game.status !== "waiting") {
    announce(`${verdict(game)}. ${cause(game, rules)}`);
  }
}

/** @param {Table} table */
export function narrate(table) {
  let told = table.game;
  table.addEventListener("change", () => {
    if (table.game.version !== told.version) tellChange(table, told);
    told = table.game;
  });
}
