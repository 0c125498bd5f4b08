// The list of moves, stepping through it, and typing the next one.

import { entryOf, Rounds, showSteps, wireSteps, wireTyping } from "../lib/move-list.js";
import { coloursOf } from "../lib/pictures.js";

/** @import {Play} from "./play.js" */

export class MoveList {
  #play;
  #rounds;

  /** @param {Play} play */
  constructor(play) {
    this.#play = play;
    this.#rounds = new Rounds(play.table.game.seats.length, (index) => play.goTo(index + 1));
    wireSteps((by) => play.goTo(play.shownCount + by));
    wireTyping(async (text) => {
      if (text) return play.type(text);
      play.confirm();
      return false;
    });
  }

  show() {
    const { moves, shownCount, table } = this.#play;
    const entries = moves.map((move, index) => entryOf(move, table.positions[index]));
    this.#rounds.show(entries, coloursOf(table.game.seats), shownCount - 1);
    showSteps({ atStart: shownCount === 0, atEnd: shownCount === moves.length });
  }
}
