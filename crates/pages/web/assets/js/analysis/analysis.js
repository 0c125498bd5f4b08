// The analysis board: a tree, the place in it that is shown, and all that follows from moving there.

import { sidesOf } from "../board/teams.js";
import { addressOf, seatingOf } from "../learn/address.js";
import { playOn } from "../learn/play-on.js";
import { finishedInWords, placeName, sideName } from "../learn/sides.js";
import { StudyBoard, spoken } from "../learn/study-board.js";
import { describeRules, post } from "../lib/api.js";
import { button, byId, fill, html, icon, refill } from "../lib/dom.js";
import { isLocal } from "../lib/local/requests.js";
import { tool } from "../lib/prompt.js";
import { commas, dotted, isolate, say, sentences } from "../lib/say.js";
import { keepInTab, pushTabState } from "../lib/tab-state.js";
import { attempt, explain } from "../lib/tell.js";
import { gameName } from "../lib/words.js";
import { entryOf, showSteps, wireKeys, wireSteps } from "../play/move-list.js";
import { moveInWords } from "../play/moving.js";
import { EnginePane } from "./engine.js";
import { ExplorerPane } from "./explorer.js";
import { Notation } from "./notation.js";
import { acceptDrops, askToOpen } from "./opening.js";
import { askToSave, savedAddress } from "./saved.js";
import { share } from "./sharing.js";
import { branchOf, descend, stepFrom, Tree, wayTo } from "./tree.js";

/** @import {Situation} from "../learn/study-board.js" */
/** @import {Seating} from "../play/page-board.js" */
/** @import {Rules} from "../lib/api.js" */
/** @import {Prompt} from "../lib/prompt.js" */
/** @import {Saved} from "./saved.js" */
/** @import {Node, Written} from "./tree.js" */

/**
 * An analysis as the browser's history keeps it, so that a reload or Back loses nothing.
 * @typedef {{tree: Written, node: number, seating: Seating, saved?: Saved, isChanged?: boolean}} Kept
 */

export class Analysis {
  /** What may be done at each node that has been visited. @type {WeakMap<Node, Situation>} */
  #situations = new WeakMap();
  #tree;
  #node;
  #seating;
  #controller;
  #engine;
  #explorer;
  /** What it was last saved as. @type {Saved | undefined} */
  #saved;
  /** The tree's version that is the same as that, if any is. */
  #savedVersion = 0;
  #notation;

  /** @param {Rules} rules @param {Seating} seating @param {Tree} tree @param {Node} node @param {Partial<Kept>} [kept] */
  constructor(rules, seating, tree, node, kept = {}) {
    this.#noteSaved(kept);
    this.#tree = tree;
    this.#node = node;
    this.#seating = seating;
    this.#controller = new StudyBoard(rules, seating, {
      play: (move) => this.#moved(move),
      whyNotNow: () => (this.#situations.has(this.#node) ? say("wait-game-over") : ""),
    });
    this.#engine = new EnginePane(this.#controller);
    this.#explorer = new ExplorerPane(this.#controller);
    this.#notation = new Notation(
      () => ({ tree: this.#tree, node: this.#node, colours: this.#controller.colours }),
      { go: (node) => this.#go(node), edited: () => this.#edited() },
    );
    wireSteps((by) => this.#go(stepFrom(this.#node, by)));
    wireKeys({
      ArrowUp: () => this.#switchVariation(-1),
      ArrowDown: () => this.#switchVariation(1),
      t: () => this.#controller.board.turn(),
    });
    acceptDrops(this.#opener);
    addEventListener("popstate", ({ state }) => state?.tree && attempt(() => this.#restore(state)));
    this.#go(node);
  }

  #opener = {
    rules: () => this.#tree.rules,
    /** What was here before is one step back in the browser's history. @param {Written} tree */
    opened: async (tree) => {
      const seating = seatingOf(await describeRules(tree.rules));
      pushTabState();
      await this.#restore({ tree, node: 0, seating });
    },
  };

  /** @param {Kept} kept */
  async #restore(kept) {
    const { tree, node, seating } = kept;
    this.#controller.changeBoard(await describeRules(tree.rules), seating);
    this.#seating = seating;
    this.#tree = new Tree(tree);
    this.#noteSaved(kept);
    this.#go(descend(this.#tree.root)[node]);
  }

  /** For a tree that has just been made. @param {Partial<Kept>} kept */
  #noteSaved({ saved, isChanged }) {
    this.#saved = saved;
    this.#savedVersion = isChanged ? -1 : 0;
  }

  #kept() {
    const [tree, node, seating] = [this.#tree, this.#node, this.#seating];
    const [saved, isChanged] = [this.#saved, tree.version !== this.#savedVersion];
    const place = descend(tree.root).indexOf(node);
    /** @type {Kept} */
    const state = { tree: tree.write(), node: place, seating, saved, isChanged };
    const { position } = node;
    const bare = addressOf("/analysis", this.#controller.rules, { position, seating });
    const isShared = saved && !isChanged && !isLocal(saved.id);
    return {
      state,
      address: saved ? savedAddress(saved.id) : bare,
      link: isShared ? savedAddress(saved.id) : bare,
    };
  }

  /** Goes to the variation before or after this one, or to one that starts here. @param {number} by */
  #switchVariation(by) {
    const forked = (this.#node.parent?.children.length ?? 0) > 1;
    const from = forked ? this.#node : (branchOf(this.#node) ?? this.#node.children[0]);
    const siblings = from?.parent?.children ?? [];
    const to = siblings[siblings.indexOf(from) + by];
    if (to) this.#go(to);
  }

  /** The whole line is sent, as a game may end by repetition. @param {Node} node @param {string[]} more */
  #situationAfter(node, ...more) {
    const { rules, root } = this.#tree;
    const moves = [...wayTo(node).map(({ move }) => move), ...more];
    return post("/api/position", {}, { rules, position: root.position, moves });
  }

  /** @param {string} move */
  async #moved(move) {
    const [tree, from] = [this.#tree, this.#node];
    this.#engine.consider();
    const after = await this.#situationAfter(from, move);
    const node = tree.add(from, move, after.position);
    this.#situations.set(node, after);
    if (this.#node === from) this.#go(node);
    else this.#edited();
  }

  #edited() {
    this.#notation.show();
    showSteps({ atStart: !this.#node.parent, atEnd: !this.#node.children.length });
    const { state, address } = this.#kept();
    keepInTab(state, address);
  }

  /** @param {Node} node */
  async #go(node) {
    const { rules, root } = this.#tree;
    const way = wayTo(node);
    const moves = way.map(({ move }) => move);
    const line = { moves, positions: [root, ...way].map(({ position }) => position) };
    this.#node = node;
    this.#edited();
    let situation = this.#situations.get(node);
    if (!situation) {
      this.#controller.show(line);
      this.#engine.consider();
      this.#explorer.consider();
      try {
        situation = await this.#situationAfter(node);
      } catch (error) {
        return this.#node === node ? this.#controller.refuse(explain(error)) : undefined;
      }
      this.#situations.set(node, situation);
      if (this.#node !== node) return;
    }
    const open = situation.result === "*";
    const { turn, open_place: place } = situation;
    this.#controller.show(line, open ? situation : undefined);
    this.#engine.consider(
      open ? { rules, position: root.position, moves, turn, place } : undefined,
    );
    this.#explorer.consider(open ? { rules, position: node.position } : undefined, moves.length);
    const prompt = this.#prompt(node, situation);
    this.#controller.prompt(
      prompt,
      sentences([
        this.#lastMove(node),
        node.comment,
        spoken({ ...prompt, detail: open ? "" : prompt.detail }),
      ]),
    );
    this.#showActions();
  }

  /** @param {Node} node */
  #lastMove({ move, parent }) {
    if (!parent) return "";
    const { player, kind } = entryOf(move, parent.position);
    const name = this.#controller.nameOf(player);
    return say("analysis-last-move", { kind, name, move: moveInWords(move) });
  }

  /** @param {Node} node @param {Situation} situation @returns {Prompt} */
  #prompt(node, situation) {
    const { result, position, turn, round, legal, last_reply } = situation;
    const controller = this.#controller;
    if (result !== "*") {
      const name = result === "draw" ? "" : sideName(controller, result);
      const detail = [this.#whyOver(node, situation), this.#places(situation)];
      return {
        title: say("analysis-ending", { result, name }),
        detail: sentences(detail),
      };
    }
    const detail = [
      say("analysis-turn.round", { round }),
      finishedInWords(controller.board, position),
      last_reply && say("analysis-reply", { name: controller.nameOf("a") }),
    ];
    return {
      title: say("analysis-turn", { name: controller.nameOf(turn) }),
      detail: sentences(detail),
      buttons: [
        legal[0] === "pass" &&
          button(say("analysis-pass"), () => controller.play("pass"), "primary"),
        button(say("play-on"), () =>
          attempt(() => playOn(controller.rules, this.#node.position, controller.colours)),
        ),
      ],
    };
  }

  /** @param {Node} node @param {Situation} situation */
  #whyOver(node, { result, reason }) {
    const team =
      sidesOf(this.#controller.rules.players).find((side) => side.includes(result)) ?? [];
    if (reason === "arrived" && result === "draw") return say("analysis-both-arrived");
    if (reason === "arrived" && team.length > 1) {
      return say("analysis-team-arrived", {
        names: team.map((player) => this.#controller.nameOf(player)),
      });
    }
    return say("analysis-ending.why", { reason, last: this.#lastMove(node) });
  }

  /** Where they say more than who won. @param {Situation} situation */
  #places({ places }) {
    const { players } = this.#controller.rules;
    const placed = players
      .map(({ player, side }, index) => ({ player, side, place: places[index] ?? 0 }))
      .filter(({ player, side }) => player === side)
      .sort((a, b) => a.place - b.place)
      .map(({ side, place }) =>
        say("analysis-placed", { place: placeName(place), name: sideName(this.#controller, side) }),
      );
    return placed.length > 2 && say("analysis-places", { places: commas(placed) });
  }

  #showActions() {
    const { rules } = this.#controller;
    const [tree, seating] = [this.#tree, this.#seating];
    const moves = wayTo(stepFrom(this.#node, Infinity)).map(({ move }) => move);
    const players = tree.tags.filter(({ name }) => /^Player[A-F]$/.test(name));
    const names = players.map(({ value }) => isolate(value)).join(" – ");
    fill(
      byId("about"),
      dotted([this.#saved && isolate(this.#saved.name), gameName(rules.rules), names]),
    );
    /** @param {string} symbol @param {string} label @param {string} href */
    const link = (symbol, label, href) =>
      html("a", { class: "button quiet", href }, icon(symbol), label);
    const review = addressOf("/review", rules, { position: tree.root.position, moves, seating });
    refill(
      byId("actions"),
      tool("turn", say("action-turn"), () => this.#controller.board.turn()),
      link(
        "pencil",
        say("analysis-edit"),
        addressOf("/editor", rules, { position: this.#node.position, seating }),
      ),
      moves.length
        ? link("graph", say("analysis-review"), review)
        : tool("graph", say("analysis-review"), () => {}, false),
      tool("upload", say("open-title"), () => askToOpen(this.#opener)),
      tool("save", say("saved-save"), () => this.#save()),
      tool("download", say("export-title"), () => attempt(() => this.#share())),
    );
  }

  #save() {
    const [tree, { version }] = [this.#tree, this.#tree];
    askToSave(tree.write(), this.#saved, (saved) => {
      if (this.#tree !== tree) return;
      [this.#saved, this.#savedVersion] = [saved, version];
      this.#edited();
      this.#showActions();
    });
  }

  #share() {
    const { link: address } = this.#kept();
    const [{ position }, { rules, board }] = [this.#node, this.#controller];
    return share({ tree: this.#tree, game: rules.game, position, address, board });
  }
}
