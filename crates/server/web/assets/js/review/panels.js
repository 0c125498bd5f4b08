// What a review shows beside the board: its progress, the accuracy and the lists of moves.

import { ends } from "../board/position.js";
import { token } from "../board/sprites.js";
import { button, byId, fill, html, refill, set } from "../lib/dom.js";
import { entryOf, gradeSign, Rounds } from "../lib/move-list.js";
import { GRADES, gradeOf, isCostly, percent } from "./grades.js";
import { drawGraph } from "./graph.js";

/** @import {Graded} from "./grades.js" */
/** @import {Subject} from "./subject.js" */

/** @param {Subject} subject @param {string} player */
function score(subject, player) {
  const figures = subject.review?.players.find((entry) => entry.player === player);
  const { accuracy, inaccuracies = 0, mistakes = 0, blunders = 0 } = figures ?? {};
  const counts = { inaccuracy: inaccuracies, mistake: mistakes, blunder: blunders };
  const tallies = Object.entries(counts).map(([name, count]) =>
    html("span", {}, count, gradeSign({ name, ...GRADES[name] })),
  );
  return html(
    "li",
    {},
    token(subject.seating.colours[player], subject.rules.shape),
    html("span", { class: "name" }, subject.nameOf(player)),
    html(
      "span",
      { class: "accuracy" },
      html("b", {}, accuracy == null ? "–" : percent(accuracy / 100)),
      html("small", {}, " accuracy"),
    ),
    html("small", { class: "tallies" }, figures && tallies),
  );
}

export class Panels {
  #subject;
  #rounds;
  #handlers;

  /** @param {Subject} subject @param {{go: (index: number) => void, retry: (index: number) => void}} handlers */
  constructor(subject, handlers) {
    this.#subject = subject;
    this.#handlers = handlers;
    this.#rounds = new Rounds(subject.rules.players.length, handlers.go);
    const lists = ["points", "moves"];
    for (const chosen of lists) {
      const onclick = () => {
        for (const id of lists) {
          byId(id).hidden = id !== chosen;
          set(byId(`${id}-tab`), { "aria-pressed": `${id === chosen}` });
        }
        const current = byId(chosen).querySelector("[aria-current]");
        if (current instanceof HTMLElement) byId(chosen).scrollTop = current.offsetTop - 40;
      };
      set(byId(`${chosen}-tab`), { onclick });
    }
  }

  /** @param {number} at the index of the move in view */
  show(at) {
    const subject = this.#subject;
    const { graded, moves, positions, review, seating, total } = subject;
    set(byId("reviewed"), { max: total || 1, value: graded.size, hidden: Boolean(review) });
    fill(byId("graph"), drawGraph(subject, at, this.#handlers.go));
    const players = Object.keys(seating.colours);
    refill(
      byId("players"),
      players.map((player) => score(subject, player)),
    );
    const entries = moves.map((move, index) => {
      const found = graded.get(index);
      const entry = entryOf(found?.move ?? move, positions[index].position);
      return { ...entry, grade: found && gradeOf(found) };
    });
    this.#rounds.show(entries, seating.colours, at);

    const points = byId("points");
    points.dataset.empty = review ? "No single move turned this game." : "Looking for them…";
    const { turningPoints } = subject;
    if (points.childElementCount !== turningPoints.length) {
      fill(points, turningPoints.map(this.#turningPoint, this));
    }
    for (const [place, { index }] of turningPoints.entries()) {
      set(points.querySelectorAll(".move")[place], { "aria-current": index === at && "true" });
    }
  }

  /** It does not give the better move away. @param {Graded} graded */
  #turningPoint(graded) {
    const { go, retry } = this.#handlers;
    const { index, round, player, move, loss } = graded;
    const show = html(
      "button",
      { type: "button", class: "move", onclick: () => go(index) },
      html("small", {}, `${round}.`),
      token(this.#subject.seating.colours[player], "flat"),
      ends(move),
      gradeSign(gradeOf(graded)),
      html("small", {}, isCostly(graded) ? `−${percent(loss)}` : gradeOf(graded).is),
    );
    const again = button("Try again", () => retry(index), "small quiet");
    set(again, { "aria-label": `Try again: ${ends(move)} in round ${round}` });
    return html("li", { class: "point" }, show, again);
  }
}
