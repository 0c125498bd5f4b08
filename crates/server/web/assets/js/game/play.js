// Joins a table to a board: which move is shown, when the visitor may move, and what comes of it.

import { Board } from "../board/board.js";
import { Mover } from "../board/mover.js";
import { Playback } from "../board/playback.js";
import { afterMove, ends, last, pathOf, readPosition } from "../board/position.js";
import { soundHops, tellPick, whyNotPlayable, whyRefused } from "../lib/moving.js";
import { coloursOf, layoutOf } from "../lib/pictures.js";
import { boardSettings, settings, settingsEvents } from "../lib/settings.js";
import { tap } from "../lib/sound.js";
import { announce, ask } from "../lib/tell.js";
import { seatOf } from "../lib/words.js";
import { CoinFlip } from "./coin.js";

/** @import {Table} from "./table.js" */

/** Long enough to read that a pass is coming. */
const PASS_MILLISECONDS = 1800;

/** Fires `change`. */
export class Play extends EventTarget {
  /** How many moves are shown, while looking back. @type {number | undefined} */
  rewound;
  /** A move made on the board that waits to be confirmed. @type {string | undefined} */
  proposed;
  /** Why the last thing tried was refused. */
  refusal = "";
  #refusals = 0;
  /** The table's state that the above belong to. */
  #moment = "";
  #seating = "";
  #passTimer = 0;
  #playback;
  #coin;

  /** @param {Table} table */
  constructor(table) {
    super();
    this.table = table;
    this.layout = layoutOf(table.rules);
    this.board = new Board(this.layout, {
      colours: coloursOf(table.game.seats),
      facing: table.game.you[0],
      ...boardSettings(),
    });
    this.#seating = this.#seatingNow();
    this.#coin = new CoinFlip(this.board);
    this.mover = new Mover(this.board, {
      moved: (path, arrived) => this.#moved(path, arrived),
      refused: (path) => this.#explain(path),
      changed: () => this.#picked(),
      hurry: () => {
        this.#coin.dismiss();
        return this.#playback.hurry();
      },
    });
    if (CoinFlip.isDue(table.game)) this.rewound = 0;
    this.#playback = new Playback(this.board, this.#line(), {
      hopping: soundHops,
      settled: () => this.#sync(),
    });
    this.rewound = undefined;
    table.addEventListener("change", () => this.#sync());
    table.addEventListener("refused", (event) => {
      this.#refuse(/** @type {CustomEvent<string>} */ (event).detail);
    });
    settingsEvents.addEventListener("change", () => {
      this.board.restyle(boardSettings());
    });
    this.#sync();
  }

  /** The game's moves and the visitor's own, which shows before the server has it. */
  get moves() {
    const own = this.table.pending?.move ?? this.proposed;
    return own ? [...this.table.game.moves, own] : this.table.game.moves;
  }

  get shownCount() {
    return this.rewound ?? this.moves.length;
  }

  /** Whether it is the visitor's turn and they have yet to move. */
  get toMove() {
    return this.table.game.your_turn && !this.table.pending && !this.proposed;
  }

  get flipping() {
    return this.#coin.showing;
  }

  get mustPass() {
    return this.toMove && this.table.game.legal[0] === "pass";
  }

  /** Shows the position after so many moves. @param {number} count */
  goTo(count) {
    this.rewound = count < this.moves.length ? Math.max(0, count) : undefined;
    this.refusal = "";
    this.#sync();
  }

  confirm() {
    const move = this.proposed;
    this.proposed = undefined;
    if (move) this.table.play(move);
  }

  retract() {
    this.proposed = undefined;
    this.#sync();
  }

  /** Plays a move that was typed. @param {string} text @returns {Promise<boolean>} whether it was legal */
  async type(text) {
    const { game } = this.table;
    const refusal = this.toMove ? await whyNotPlayable(game, text) : this.#whyNotNow();
    const path = pathOf(text);
    const shortest = game.legal.find((move) => ends(move) === ends(text));
    if (refusal || !shortest || !this.toMove || this.table.game.ply !== game.ply) {
      this.#refuse(refusal);
      return false;
    }
    this.#propose(path.length > 2 ? path.join("-") : shortest);
    return true;
  }

  /** @returns {import("../board/playback.js").Line} */
  #line() {
    const { positions } = this.table;
    const { moves } = this;
    /** @param {number} count */
    const piecesAfter = (count) => {
      const { pieces } = readPosition(this.layout, positions[count] ?? last(positions));
      return count < positions.length ? pieces : afterMove(pieces, pathOf(last(moves)));
    };
    return { moves: moves.slice(0, this.shownCount), piecesAfter };
  }

  #seatingNow() {
    const { seats, you } = this.table.game;
    return `${seats.map(({ colour }) => colour)} ${you[0]}`;
  }

  /** Makes the board agree with the table. */
  #sync() {
    const { game } = this.table;
    const moment = `${game.status} ${game.moves.length} ${game.position}`;
    if (moment !== this.#moment) {
      this.#moment = moment;
      this.#turnBegins();
    }
    if (this.#seating !== this.#seatingNow()) {
      this.#seating = this.#seatingNow();
      this.board.restyle({ colours: coloursOf(game.seats) });
      this.board.face(game.you[0]);
    }
    if (CoinFlip.isDue(game)) this.#playback.hold(this.#coin.toss(game));

    const line = this.#line();
    const wanted = this.toMove && !this.mustPass && this.rewound === undefined;
    if (!wanted) this.mover.withdraw();
    if (!this.#playback.follows(line.moves)) {
      this.mover.withdraw();
      this.#playback.follow(line);
    } else if (wanted && !this.#playback.busy && !this.mover.picker) {
      this.mover.offer(game);
    }
    this.#changed();
  }

  #turnBegins() {
    this.mover.withdraw();
    this.proposed = undefined;
    this.refusal = "";
    this.#refusals++;
    if (this.shownCount >= this.moves.length) this.rewound = undefined;
    this.#playback.follow(this.#line());
    clearTimeout(this.#passTimer);
    if (this.mustPass)
      this.#passTimer = setTimeout(() => this.table.play("pass"), PASS_MILLISECONDS);
  }

  /** @param {string[]} path @param {Promise<void>} arrived */
  #moved(path, arrived) {
    const move = path.join("-");
    arrived.then(() => tap(1, 0));
    this.#playback.adopt(move, arrived);
    this.#propose(move);
  }

  /** @param {string} move */
  async #propose(move) {
    const { game, rules } = this.table;
    const loses = game.losing.some((losing) => ends(losing) === ends(move));
    this.proposed = move;
    this.rewound = undefined;
    this.refusal = "";
    this.#refusals++;
    if (!loses && !settings.confirmMoves) return this.confirm();
    this.#sync();
    if (!loses) return announce("Confirm the move, or cancel it.");
    const sure = await ask({
      title: "This move loses the game",
      text: `From move ${rules.deadline} on, your home must be empty. This move puts a ${this.board.pieceWord} back in it.`,
      yes: "Move and lose",
      no: "Take it back",
    });
    return sure ? this.confirm() : this.retract();
  }

  #picked() {
    this.refusal = "";
    this.#refusals++;
    tellPick(this.mover.picker);
    this.#changed();
  }

  #whyNotNow() {
    const { game, pending } = this.table;
    if (game.status === "waiting") return "The game starts when every seat is taken.";
    if (game.status !== "playing") return "The game is over.";
    if (game.you.length === 0) return "You are watching this game.";
    if (this.proposed) return "Confirm your move, or cancel it.";
    if (pending) return "Your move is on its way.";
    if (!game.your_turn) return `It is ${seatOf(game, game.turn).name}’s turn.`;
    return this.mustPass ? "None of your pieces can move." : "Go back to the game to move.";
  }

  /** @param {string[]} path */
  async #explain(path) {
    const { game } = this.table;
    const { picker } = this.mover;
    if (!picker) {
      if (game.status === "playing") this.#refuse(this.#whyNotNow());
      return;
    }
    const refusal = ++this.#refusals;
    const attempt = { board: this.board, picker, path };
    const why = await whyRefused(game, attempt, (player) => seatOf(game, player).name);
    if (refusal === this.#refusals) this.#refuse(why);
  }

  /** @param {string} why */
  #refuse(why) {
    this.#refusals++;
    this.refusal = why;
    announce(why);
    this.#changed();
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}
