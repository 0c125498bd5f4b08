// Going through a review on the board: each move with its grade, and trying a fault again.

import { ends, pathOf } from "../board/position.js";
import { addressOf } from "../learn/address.js";
import { arrow, Desk, situationAt } from "../learn/desk.js";
import { post } from "../lib/api.js";
import { button, byId, html, icon, refill } from "../lib/dom.js";
import { entryOf, showSteps, wireSteps } from "../lib/move-list.js";
import { moveInWords } from "../lib/moving.js";
import { focusPrompt, tool } from "../lib/prompt.js";
import { attempt } from "../lib/tell.js";
import { count } from "../lib/words.js";
import { gradeOf, isCostly, isFault, percent } from "./grades.js";
import { Panels } from "./panels.js";

/** @import {Mark} from "../board/marks.js" */
/** @import {Situation} from "../learn/desk.js" */
/** @import {Prompt} from "../lib/prompt.js" */
/** @import {Graded} from "./grades.js" */
/** @import {Subject} from "./subject.js" */

/** One go at finding a better move. @typedef {{graded: Graded}} Trial */

/** @param {Graded} graded */
function reasonsOf({ reasons }) {
  return reasons.map(({ text }) => text).join(" ");
}

/** The two moves, and what the reasons speak of besides. @param {Graded} graded @returns {Mark[]} */
function marksOf(graded) {
  const { move, best, reasons } = graded;
  const spoken = reasons
    .filter(({ cells }) => cells.length && ![move, best].includes(cells.join("-")))
    .map(
      /** @returns {Mark} */
      ({ cells }) =>
        cells.length > 1 ? { kind: "preview", path: cells } : { kind: "noted", cell: cells[0] },
    );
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
  #subject;
  #desk;
  #panels;

  /** @param {Subject} subject one whose positions have come */
  constructor(subject) {
    this.#subject = subject;
    this.#at = subject.moves.length;
    this.#desk = new Desk(subject.rules, subject.seating, {
      moved: (move, before) => this.#tried(move, before),
      idle: () => "Choose “Try again” to find a better move, or “Analyse” to move freely.",
    });
    this.#panels = new Panels(subject, {
      go: (index) => {
        this.#go(index);
        showBoard();
      },
      retry: (index) => this.#retry(index),
    });
    wireSteps((by) => this.#go(this.#at + by));
    this.#go(this.#at);
  }

  /** Shows what has come of the review since. */
  update() {
    this.#panels.show(this.#at);
    if (!this.#trial) this.#describe();
  }

  /** @param {number} count */
  #line(count) {
    const { moves, positions } = this.#subject;
    const strings = positions.slice(0, count + 1).map(({ position }) => position);
    return { moves: moves.slice(0, count), positions: strings };
  }

  /** @param {number} index @param {Trial} [trial] */
  #go(index, trial) {
    const { moves, rules, start, seating, game } = this.#subject;
    this.#at = Math.max(0, Math.min(index, moves.length));
    this.#trial = trial;
    this.#desk.show(this.#line(this.#at));
    showSteps({ atStart: this.#at === 0, atEnd: this.#at === moves.length });
    byId("typed").hidden = !trial;
    const analysis = game
      ? `/analysis?game=${game.id}&at=${this.#at}`
      : addressOf("/analysis", rules, { position: start, moves, at: this.#at, seating });
    const link = { class: "button quiet" };
    refill(
      byId("actions"),
      tool("turn", "Turn", () => this.#desk.board.turn()),
      html("a", { ...link, href: analysis }, icon("search"), "Analyse"),
      game && html("a", { ...link, href: `/game/${game.id}` }, icon("undo"), "The game"),
    );
    this.update();
  }

  #describe() {
    const subject = this.#subject;
    const [move, graded] = [subject.moves[this.#at], subject.graded.get(this.#at)];
    const marks = graded ? marksOf(graded) : move ? [arrow(move, "other")] : [];
    this.#desk.board.mark("advice", marks);
    if (!move) {
      const working = !subject.review && !subject.failure;
      return this.#desk.prompt(this.#summary(), working ? "" : undefined);
    }
    const { player, round, words } = entryOf(move, subject.positions[this.#at].position);
    const name = subject.nameOf(player);
    if (!graded || !pathOf(move).length) {
      const title = move === "agreed" ? "A draw is agreed" : `${name} ${words ?? ends(move)}`;
      return this.#desk.prompt({ title, detail: words ? "" : "Not yet graded." });
    }
    const prompt = this.#verdict(graded);
    const spoken = `Round ${round}, ${name}: ${moveInWords(graded.move)}, ${gradeOf(graded).is}.`;
    return this.#desk.prompt(prompt, `${spoken} ${prompt.detail}`);
  }

  /** @param {Graded} graded @returns {Prompt} */
  #verdict(graded) {
    const { round, move, best, loss, player, chance } = graded;
    const name = this.#subject.nameOf(player);
    const alone = this.#subject.rules.players.length === 1;
    const named = ends(best) === ends(move) || reasonsOf(graded).includes(ends(best));
    const sentences = [
      !named && `${isFault(graded) ? "Better" : "Best"} was ${ends(best)}.`,
      reasonsOf(graded),
      !alone &&
        (isCostly(graded)
          ? `It cost ${name} ${percent(loss)} in winning chances.`
          : `${name}’s chances are ${percent(chance)}.`),
    ];
    const more = this.#subject.turningPoints.length > 0;
    return {
      title: `${round}. ${ends(move)} ${gradeOf(graded).is}`,
      detail: sentences.filter(Boolean).join(" "),
      buttons: [
        isFault(graded) && button("Try again", () => this.#retry(this.#at)),
        more && this.#onward(),
      ],
      style: gradeOf(graded).name,
    };
  }

  #onward() {
    const next = () => this.#subject.turningPoints.find(({ index }) => index > this.#at);
    const go = () => this.#go(next()?.index ?? Infinity);
    return button(next() ? "Next turning point" : "Summary", go, "primary");
  }

  /** @returns {Prompt} */
  #summary() {
    const subject = this.#subject;
    const { review, graded, total, failure, ending, turningPoints, game } = subject;
    if (failure) {
      const buttons = [button("Go on", () => subject.fetch(), "primary")];
      return { title: "The review broke off", detail: failure, urgent: true, buttons };
    }
    if (!review) {
      return { title: "Reviewing…", detail: `${graded.size} of ${count(total, "move")} graded.` };
    }
    const [first] = turningPoints;
    const own = turningPoints.find(({ player }) => !game?.you.length || game.you.includes(player));
    return {
      title: first ? count(turningPoints.length, "turning point") : "No turning point",
      detail: `${ending} Step through the moves to see how each is graded.`.trim(),
      buttons: [
        own && button("Try again", () => this.#retry(own.index)),
        button(
          first ? "Show the first" : "From the start",
          () => this.#go(first?.index ?? 0),
          "primary",
        ),
      ],
      style: "yours",
    };
  }

  /** @param {number} index */
  #retry(index) {
    const { graded: all, positions, rules } = this.#subject;
    const graded = all.get(index);
    if (!graded) return;
    const trial = { graded };
    this.#go(index, trial);
    this.#desk.board.mark("advice", [arrow(graded.move, "worse")]);
    this.#ask(graded);
    showBoard();
    focusPrompt();
    attempt(async () => {
      const { position } = positions[index];
      const situation = await situationAt({ rules: rules.rules, position });
      if (this.#trial === trial) this.#desk.show(this.#line(index), situation);
    });
  }

  /** @param {Graded} graded */
  #ask({ player, move }) {
    this.#desk.prompt({
      title: "Find a better move",
      detail: `${this.#subject.nameOf(player)} played ${ends(move)} here. Move a ${this.#desk.colours[player]} ${this.#desk.board.pieceWord}.`,
      buttons: [button("Show me", () => this.#go(this.#at))],
      style: "yours",
    });
  }

  /** @param {string} move @param {Situation} before */
  async #tried(move, before) {
    const [trial, subject, desk] = [this.#trial, this.#subject, this.#desk];
    if (!trial) return;
    const { graded } = trial;
    if (ends(move) === ends(graded.move)) throw new Error("that is the move that was played");
    desk.prompt({ title: "Checking…", detail: ends(move), style: "yours" }, "");
    const [tried, after] = await Promise.all([
      post("/api/reviews/{id}/try", { id: subject.id }, { ply: graded.ply, move }),
      situationAt(before, move),
    ]).finally(() => this.#trial === trial && this.#ask(graded));
    if (this.#trial !== trial) return;
    if (isFault(tried)) {
      throw new Error(`Not yet: ${ends(move)} ${gradeOf(tried).is}. Look again.`);
    }
    const { moves, positions } = this.#line(graded.index);
    desk.show({ moves: [...moves, move], positions: [...positions, after.position] });
    const best = tried.verdict === "best";
    desk.board.mark("advice", [arrow(move, "better")]);
    const next = subject.turningPoints.find(
      ({ index, player }) => index > graded.index && player === graded.player,
    );
    desk.prompt({
      title: best ? "You found it!" : "That is good too",
      detail: `${ends(move)} ${gradeOf(tried).is}. ${best ? "" : `Best was ${ends(graded.best)}.`}`,
      buttons: [
        button("Compare", () => this.#go(graded.index), next ? "" : "primary"),
        next && button("Try the next", () => this.#retry(next.index), "primary"),
      ],
      style: "yours",
    });
    focusPrompt();
  }
}
