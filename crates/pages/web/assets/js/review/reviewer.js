// Going through a review on the board: each move with its grade, and trying a fault again.

import { ends, pathOf } from "../board/position.js";
import { addressOf } from "../learn/address.js";
import { placeName, sideName } from "../learn/sides.js";
import { arrow, StudyBoard, situationAt } from "../learn/study-board.js";
import { tryAgain } from "../learn/study-engine.js";
import { gameAddress, pageAddress } from "../lib/addresses.js";
import { button, byId, html, icon, refill } from "../lib/dom.js";
import { focusPrompt, tool } from "../lib/prompt.js";
import { say, sentences } from "../lib/say.js";
import { attempt } from "../lib/tell.js";
import { entryOf, showSteps, wireSteps } from "../play/move-list.js";
import { moveInWords } from "../play/moving.js";
import { gradeInWords, gradeOf, isCostly, isFault, percent } from "./grades.js";
import { Panels } from "./panels.js";
import { markOf, ReasonLine } from "./reason-line.js";

/** @import {Mark} from "../board/marks.js" */
/** @import {Turn} from "../play/controller.js" */
/** @import {Prompt} from "../lib/prompt.js" */
/** @import {Graded} from "./grades.js" */
/** @import {ReviewedGame} from "./reviewed-game.js" */

/** One go at finding a better move. @typedef {{graded: Graded}} Trial */

/** The two moves, and what the reasons speak of besides. @param {Graded} graded @returns {Mark[]} */
function marksOf(graded) {
  const { move, best, reasons } = graded;
  const spoken = reasons
    .filter(({ cells }) => cells.length && ![move, best].includes(cells.join("-")))
    .map(markOf);
  if (ends(move) === ends(best)) return [arrow(move, "better")];
  return [...spoken, arrow(best, "better"), arrow(move, isFault(graded) ? "worse" : "other")];
}

/** On a phone the lists are a screen below it. */
function showBoard() {
  byId("board").scrollIntoView({ block: "nearest" });
}

export class Reviewer {
  /** The index of the move in view, which the board is just before. Past the last, the summary. */
  #at;
  /** The move that is being tried again. @type {Trial | undefined} */
  #trial;
  /** The reason that is being stepped through. @type {ReasonLine | undefined} */
  #why;
  #reviewed;
  #controller;
  #panels;

  /** @param {ReviewedGame} reviewed one whose positions have come */
  constructor(reviewed) {
    this.#reviewed = reviewed;
    const at = Number.parseInt(new URLSearchParams(location.search).get("at") ?? "", 10);
    this.#at = Number.isNaN(at) ? reviewed.moves.length : at;
    this.#controller = new StudyBoard(reviewed.rules, reviewed.seating, {
      play: (move, before) => this.#tried(move, before),
      whyNotNow: () => say("review-no-moving"),
    });
    this.#panels = new Panels(reviewed, {
      go: (index) => {
        this.#go(index);
        showBoard();
      },
      retry: (index) => this.#retry(index),
    });
    wireSteps((by) => (this.#why ? this.#why.step(by) : this.#go(this.#at + by)));
    this.#go(this.#at);
  }

  /** Shows what has come of the review since. */
  update() {
    this.#panels.show(this.#at);
    if (!this.#trial && !this.#why) this.#describe();
  }

  /** @param {number} count */
  #line(count) {
    const { moves, positions } = this.#reviewed;
    const strings = positions.slice(0, count + 1).map(({ position }) => position);
    return { moves: moves.slice(0, count), positions: strings };
  }

  /** @param {number} index @param {Trial} [trial] */
  #go(index, trial) {
    const { moves, rules, start, seating, game } = this.#reviewed;
    this.#at = Math.max(0, Math.min(index, moves.length));
    this.#trial = trial;
    this.#why = undefined;
    this.#controller.show(this.#line(this.#at));
    showSteps({ atStart: this.#at === 0, atEnd: this.#at === moves.length });
    byId("typed").hidden = !trial;
    const analysis = game
      ? pageAddress("/analysis", { game: game.id, at: this.#at })
      : addressOf("/analysis", rules, { position: start, moves, at: this.#at, seating });
    const link = { class: "button quiet" };
    refill(
      byId("actions"),
      tool("turn", say("action-turn"), () => this.#controller.board.turn()),
      html("a", { ...link, href: analysis }, icon("search"), say("to-analysis")),
      game &&
        html("a", { ...link, href: gameAddress(game.id) }, icon("undo"), say("review-to-game")),
    );
    this.update();
  }

  #describe() {
    const reviewed = this.#reviewed;
    const [move, graded] = [reviewed.moves[this.#at], reviewed.graded.get(this.#at)];
    const marks = graded ? marksOf(graded) : move ? [arrow(move, "other")] : [];
    this.#controller.board.mark("advice", marks);
    if (!move) {
      const working = !reviewed.review && !reviewed.failure;
      return this.#controller.prompt(this.#summary(), working ? "" : undefined);
    }
    const { player, round, kind } = entryOf(move, reviewed.positions[this.#at].position);
    const name = reviewed.nameOf(player);
    if (!graded || !pathOf(move).length) {
      const claimed = kind === "timeout" && reviewed.game?.clock === null;
      const title = say("review-ungraded", {
        kind: claimed ? "away" : kind,
        name,
        move: ends(move),
      });
      return this.#controller.prompt({ title, detail: kind ? "" : say("review-ungraded.detail") });
    }
    const prompt = this.#verdict(graded);
    const grade = gradeInWords(graded, moveInWords(graded.move));
    const { detail } = prompt;
    return this.#controller.prompt(prompt, say("review-spoken", { round, name, grade, detail }));
  }

  /** @param {Graded} graded @returns {Prompt} */
  #verdict(graded) {
    const { round, move, best, reasons } = graded;
    const alone = this.#reviewed.rules.players.length === 1;
    const named = ends(best) === ends(move) || reasons.some(({ fact }) => fact && "best" in fact);
    const said = [
      !alone && isCostly(graded) && this.#chances(graded),
      !named && say(isFault(graded) ? "review-better" : "review-best", { move: ends(best) }),
      ...reasons.map(({ text }) => text),
      !alone && !isCostly(graded) && this.#chances(graded),
    ];
    const more = this.#reviewed.turningPoints.length > 0;
    return {
      title: `${round}. ${gradeInWords(graded, ends(move))}`,
      detail: sentences(said),
      buttons: [
        reasons[0]?.line.length > 0 && button(say("why-show"), () => this.#showWhy(graded)),
        isFault(graded) && button(say("retry-start"), () => this.#retry(this.#at)),
        more && this.#onward(),
      ],
      style: gradeOf(graded).name,
    };
  }

  /** @param {Graded} graded */
  #showWhy(graded) {
    const leave = () => this.#go(this.#at);
    this.#why = new ReasonLine(this.#controller, graded, this.#line(this.#at), leave);
    showBoard();
    focusPrompt();
  }

  /** They are the side's, and of the best place that was still open. @param {Graded} graded */
  #chances(graded) {
    const { player, move, loss, chance, open_place: open } = graded;
    const given = {
      name: sideName(this.#reviewed, player),
      move: ends(move),
      loss: percent(loss),
      chance: percent(chance),
      place: placeName(open),
    };
    if (open > 1)
      return say(isCostly(graded) ? "review-place-cost" : "review-place-chances", given);
    return say(isCostly(graded) ? "review-cost" : "review-chances", given);
  }

  #onward() {
    const next = () => this.#reviewed.turningPoints.find(({ index }) => index > this.#at);
    const go = () => this.#go(next()?.index ?? Infinity);
    return button(next() ? say("review-next-point") : say("review-to-summary"), go, "primary");
  }

  /** @returns {Prompt} */
  #summary() {
    const reviewed = this.#reviewed;
    const { review, progress, total, failure, ending, turningPoints, lessons, game } = reviewed;
    if (failure) {
      const buttons = [button(say("review-broke-off.go-on"), () => reviewed.fetch(), "primary")];
      return { title: say("review-broke-off"), detail: failure, urgent: true, buttons };
    }
    if (!review) {
      return {
        title: say("review-working"),
        detail: say("review-working.graded", { graded: progress, total }),
      };
    }
    const [first] = turningPoints;
    const own = turningPoints.find(({ player }) => !game?.you.length || game.you.includes(player));
    return {
      title:
        lessons.length === turningPoints.length && first
          ? say("review-lessons", { lessons: lessons.length })
          : say("review-summary", { points: turningPoints.length }),
      detail: sentences([ending, say("review-summary.detail")]),
      buttons: [
        own && button(say("retry-start"), () => this.#retry(own.index)),
        button(
          first ? say("review-first-point") : say("review-from-start"),
          () => this.#go(first?.index ?? 0),
          "primary",
        ),
      ],
      style: "yours",
    };
  }

  /** @param {number} index */
  #retry(index) {
    const { graded: all, positions, rules } = this.#reviewed;
    const graded = all.get(index);
    if (!graded) return;
    const trial = { graded };
    this.#go(index, trial);
    this.#controller.board.mark("advice", [arrow(graded.move, "worse")]);
    this.#ask(graded);
    showBoard();
    focusPrompt();
    attempt(async () => {
      const { position } = positions[index];
      const situation = await situationAt({ rules: rules.rules, position });
      if (this.#trial === trial) this.#controller.show(this.#line(index), situation);
    });
  }

  /** @param {Graded} graded */
  #ask({ player, move }) {
    this.#controller.prompt({
      title: say("retry-task"),
      detail: say("retry-task.detail", {
        name: this.#reviewed.nameOf(player),
        move: ends(move),
        colour: this.#controller.colours[player],
        shape: this.#reviewed.rules.shape,
      }),
      buttons: [button(say("retry-give-up"), () => this.#go(this.#at))],
      style: "yours",
    });
  }

  /** @param {string} move @param {Turn} before */
  async #tried(move, before) {
    const [trial, reviewed, controller] = [this.#trial, this.#reviewed, this.#controller];
    if (!trial) return;
    const { graded } = trial;
    if (ends(move) === ends(graded.move)) throw new Error(say("retry-same"));
    controller.prompt({ title: say("retry-checking"), detail: ends(move), style: "yours" }, "");
    // The review's best move may rest on hindsight, which a try is graded without.
    const isBest = ends(move) === ends(graded.best);
    const [tried, after] = await Promise.all([
      isBest
        ? { ...graded, verdict: "best", reasons: [] }
        : tryAgain(reviewed.id, { ply: graded.ply, move }),
      situationAt(before, move),
    ]).finally(() => this.#trial === trial && this.#ask(graded));
    if (this.#trial !== trial) return;
    if (isFault(tried)) {
      throw new Error(say("retry-missed", { grade: gradeInWords(tried, ends(move)) }));
    }
    const { moves, positions } = this.#line(graded.index);
    controller.show({ moves: [...moves, move], positions: [...positions, after.position] });
    const best = tried.verdict === "best";
    controller.board.mark("advice", [arrow(move, "better")]);
    const next = reviewed.turningPoints.find(
      ({ index, player }) => index > graded.index && player === graded.player,
    );
    controller.prompt({
      title: best ? say("retry-found") : say("retry-good"),
      detail: say(best ? "retry-found.detail" : "retry-good.detail", {
        move: ends(move),
        best: ends(graded.best),
      }),
      buttons: [
        button(say("retry-compare"), () => this.#go(graded.index), next ? "" : "primary"),
        next && button(say("retry-next"), () => this.#retry(next.index), "primary"),
      ],
      style: "yours",
    });
    focusPrompt();
  }
}
