// The game under review, and the review as it streams in.

import { coloursOf } from "../board/pictures.js";
import { readAddress } from "../learn/address.js";
import { keepMistakes } from "../learn/mistakes.js";
import { review } from "../learn/study-engine.js";
import { routeParameter } from "../lib/addresses.js";
import { describeRules, get } from "../lib/api.js";
import { explain } from "../lib/tell.js";
import { colourName, ending, seatOf, withNames } from "../lib/words.js";

/** @import {Seating} from "../play/page-board.js" */
/** @import {Game, Rules, Schemas} from "../lib/api.js" */
/** @import {Graded} from "./grades.js" */

/** A player with more faults than this is shown only their lessons. */
const MANY_FAULTS = 10;

/** Fires `change`. */
export class ReviewedGame extends EventTarget {
  id = "";
  /** @type {Schemas["Review"]["positions"]} */
  positions = [];
  /** How many moves will be graded. */
  total = 0;
  /** How many have been. */
  progress = 0;
  /** The graded moves, each at its place among the game's. @type {Map<number, Graded>} */
  graded = new Map();
  /** @type {Schemas["Review"] | undefined} */
  review;
  /** Why the review broke off. */
  failure = "";

  /** A game by its id, or else the moves in the address. */
  static async open() {
    const id = routeParameter("/game/{id}/review");
    if (!id) {
      const { rules, seating, position, moves } = await readAddress();
      return new ReviewedGame(rules, seating, { start: position, moves });
    }
    const game = withNames(await get("/api/games/{id}", { id }));
    const seating = { colours: coloursOf(game.seats), facing: game.you[0] ?? "a" };
    return new ReviewedGame(await describeRules(game.rules), seating, game, game);
  }

  /** @param {Rules} rules @param {Seating} seating @param {{start: string, moves: string[]}} line @param {Game} [game] */
  constructor(rules, seating, { start, moves }, game) {
    super();
    this.rules = rules;
    this.seating = seating;
    this.start = start;
    this.moves = moves;
    this.game = game;
  }

  /** @param {string} player */
  nameOf(player) {
    return this.game ? seatOf(this.game, player).name : colourName(this.seating.colours[player]);
  }

  /** How the game ended, if it is known to have. */
  get ending() {
    const { game, rules } = this;
    return game?.status === "over" ? ending(game, rules) : "";
  }

  /** Those whose game it is: the visitor's seats, or else people's, or else all. */
  get #learners() {
    const { you = [], seats = [] } = this.game ?? {};
    const people = seats.filter(({ kind }) => kind !== "computer").map(({ player }) => player);
    const letters = [you, people].find(({ length }) => length > 0);
    return this.review?.players.filter(({ player }) => letters?.includes(player) ?? true) ?? [];
  }

  /** The lessons of those learners who made too many faults to go through. */
  get lessons() {
    const hasMany = (/** @type {Schemas["PlayerReview"]} */ { faults }) =>
      Object.values(faults).reduce((sum, count) => sum + count, 0) > MANY_FAULTS;
    return this.#learners
      .filter(hasMany)
      .flatMap(({ player, lessons }) => lessons.map((lesson) => ({ ...lesson, player })));
  }

  get turningPoints() {
    const [learners, { lessons, review }] = [this.#learners, this];
    const isEveryone = learners.length === review?.players.length;
    const plies = learners
      .filter(({ player }) => !lessons.some((lesson) => lesson.player === player))
      .flatMap(({ turning_points }) => turning_points)
      .filter((ply) => !isEveryone || review.turning_points.includes(ply))
      .concat(lessons.map(({ ply }) => ply));
    return [...this.graded.values()].filter(({ ply }) => plies.includes(ply));
  }

  /** It fails only if nothing has come; after that, `failure` says what went wrong. */
  async fetch() {
    const { game, rules, start, moves } = this;
    this.failure = "";
    try {
      await review({ rules: rules.rules, position: start, moves }, game?.id, (event) =>
        this.#take(event),
      );
    } catch (error) {
      if (!this.id) throw error;
      this.failure = explain(error);
      this.dispatchEvent(new Event("change"));
    }
  }

  /** @param {Schemas["ReviewEvent"]} event */
  #take(event) {
    if (event.type === "start") {
      this.id = event.id;
      this.positions = event.positions;
      this.total = event.total;
    } else if (event.type === "ping") {
      this.progress = event.graded ?? this.progress;
    } else if (event.type === "done") {
      this.review = event;
      this.graded = new Map(event.moves.map((move) => [move.index, move]));
      if (this.game) keepMistakes(this.game, this.seating, event);
    }
    if (this.id) this.dispatchEvent(new Event("change"));
  }
}
