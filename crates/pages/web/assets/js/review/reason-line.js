// One reason of a review, shown on the board with its line to step through.

import { ends } from "../board/position.js";
import { arrow } from "../learn/study-board.js";
import { button } from "../lib/dom.js";
import { say } from "../lib/say.js";
import { showSteps } from "../play/move-list.js";
import { moveInWords } from "../play/moving.js";

/** @import {Mark} from "../board/marks.js" */
/** @import {StudyBoard} from "../learn/study-board.js" */
/** @import {Line} from "../play/controller.js" */
/** @import {Graded} from "./grades.js" */

/** The cell or the path that a reason speaks of. @param {Graded["reasons"][number]} reason @returns {Mark} */
export function markOf({ cells }) {
  return cells.length > 1 ? { kind: "preview", path: cells } : { kind: "noted", cell: cells[0] };
}

export class ReasonLine {
  #reason = 0;
  /** How many of the line's moves the board has played. */
  #played = 0;
  #controller;
  #graded;
  #before;
  #leave;

  /** @param {StudyBoard} controller @param {Graded} graded @param {Line} before the game up to that move @param {() => void} leave */
  constructor(controller, graded, before, leave) {
    this.#controller = controller;
    this.#graded = graded;
    this.#before = before;
    this.#leave = leave;
    this.step(0);
  }

  /** @param {number} by */
  step(by) {
    const { reasons, move } = this.#graded;
    const reason = reasons[this.#reason];
    const { line, positions, text } = reason;
    const played = Math.max(0, Math.min(this.#played + by, line.length));
    const next = line[played];
    this.#played = played;
    this.#controller.show({
      moves: [...this.#before.moves, ...line.slice(0, played)],
      positions: [...this.#before.positions, ...positions.slice(0, played)],
    });
    const style = played > 0 ? "other" : next === move ? "worse" : "better";
    const isOwnArrow = reason.cells.join("-") === line[0];
    this.#controller.board.mark("advice", [
      ...(next && !isOwnArrow && reason.cells.length ? [markOf(reason)] : []),
      ...(next && next !== "pass" ? [arrow(next, style)] : []),
    ]);
    showSteps({ atStart: played === 0, atEnd: !next });
    const isLast = !next && this.#reason === reasons.length - 1;
    const onward = () => (next ? this.step(1) : this.#nextReason());
    const count = say("count-of", { count: played, total: line.length });
    this.#controller.prompt(
      {
        title: say("why-line", { move: ends(line[0]), count }),
        detail: text,
        buttons: [
          button(say("why-back"), this.#leave, isLast ? "primary" : ""),
          !isLast && button(say(next ? "why-next-move" : "why-next-reason"), onward, "primary"),
        ],
      },
      played > 0 ? moveInWords(line[played - 1]) : text,
    );
  }

  #nextReason() {
    this.#reason++;
    this.step(-Infinity);
  }
}
