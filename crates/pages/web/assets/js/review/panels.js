// What a review shows beside the board: its progress, the accuracy and the lists of moves.

import { ends } from "../board/position.js";
import { token } from "../board/sprites.js";
import { sidesOf, teamOf } from "../board/teams.js";
import { placeName } from "../learn/sides.js";
import { button, byId, fill, html, refill, set } from "../lib/dom.js";
import { say, sayRich } from "../lib/say.js";
import { entryOf, gradeSign, Rounds } from "../play/move-list.js";
import { gradeOf, isCostly, isFault, percent, SIGNS } from "./grades.js";
import { drawGraph } from "./graph.js";

/** @import {Graded} from "./grades.js" */
/** @import {ReviewedGame} from "./reviewed-game.js" */

/** @param {ReviewedGame} reviewed @param {string} player */
function score(reviewed, player) {
  const figures = reviewed.review?.players.find((entry) => entry.player === player);
  const { accuracy, inaccuracies = 0, mistakes = 0, blunders = 0 } = figures ?? {};
  const counts = { inaccuracy: inaccuracies, mistake: mistakes, blunder: blunders };
  const tallies = Object.entries(counts).map(([name, count]) =>
    html("span", {}, count, gradeSign({ name, sign: SIGNS[name] })),
  );
  const { players, shape } = reviewed.rules;
  const seat = reviewed.game?.seats.find((seat) => seat.player === player);
  const place = sidesOf(players).length > 2 && seat?.place;
  const name = reviewed.nameOf(player);
  return html(
    "li",
    {},
    token(reviewed.seating.colours[player], shape, teamOf(players, player)),
    html(
      "span",
      { class: "name" },
      place ? say("analysis-placed", { place: placeName(place), name }) : name,
    ),
    html(
      "span",
      { class: "accuracy" },
      sayRich("review-accuracy", { percent: accuracy == null ? "–" : percent(accuracy / 100) }),
    ),
    html("small", { class: "tallies" }, figures && tallies),
  );
}

export class Panels {
  #reviewed;
  #rounds;
  #handlers;

  /** @param {ReviewedGame} reviewed @param {{go: (index: number) => void, retry: (index: number) => void}} handlers */
  constructor(reviewed, handlers) {
    this.#reviewed = reviewed;
    this.#handlers = handlers;
    this.#rounds = new Rounds(reviewed.rules.players.length, handlers.go);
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
    const reviewed = this.#reviewed;
    const { graded, moves, positions, review, seating, total } = reviewed;
    set(byId("reviewed"), { max: total || 1, value: reviewed.progress, hidden: Boolean(review) });
    fill(byId("graph"), drawGraph(reviewed, at, this.#handlers.go));
    const players = Object.keys(seating.colours);
    refill(
      byId("players"),
      players.map((player) => score(reviewed, player)),
    );
    const { lessons } = reviewed;
    /** Thirty marks would hide the three that matter. @param {Graded} move */
    const isMarked = (move) =>
      !isFault(move) ||
      !lessons.some(({ player }) => player === move.player) ||
      lessons.some(({ ply }) => ply === move.ply);
    const entries = moves.map((move, index) => {
      const found = graded.get(index);
      const entry = entryOf(found?.move ?? move, positions[index].position);
      return { ...entry, grade: found && isMarked(found) ? gradeOf(found) : undefined };
    });
    this.#rounds.show(entries, seating.colours, at);

    const points = byId("points");
    points.dataset.empty = say(review ? "review-no-points" : "review-seeking-points");
    const { turningPoints } = reviewed;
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
      token(this.#reviewed.seating.colours[player], "flat"),
      ends(move),
      gradeSign(gradeOf(graded)),
      html("small", {}, isCostly(graded) ? `−${percent(loss)}` : say("review-slow")),
    );
    const again = button(say("retry-start"), () => retry(index), "small quiet");
    set(again, { "aria-label": say("retry-start.label", { move: ends(move), round }) });
    const lesson = this.#reviewed.lessons.find(({ ply }) => ply === graded.ply);
    const heading = lesson && [
      html("b", {}, say("habit-kind", lesson)),
      html("small", {}, say("count-moves", { moves: lesson.count })),
    ];
    return html("li", { class: "point" }, heading && html("p", {}, heading), show, again);
  }
}
