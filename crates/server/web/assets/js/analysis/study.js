// The analysis board: a tree, the place in it that is shown, and all that follows from moving there.

import { addressOf, keepAddress, seatingOf } from "../learn/address.js";
import { Desk, situationAt } from "../learn/desk.js";
import { playOn } from "../learn/play-on.js";
import { describeRules } from "../lib/api.js";
import { button, byId, fill, html, icon, refill } from "../lib/dom.js";
import { entryOf, showSteps, wireKeys, wireSteps } from "../lib/move-list.js";
import { moveInWords } from "../lib/moving.js";
import { tool } from "../lib/prompt.js";
import { attempt, explain } from "../lib/tell.js";
import { gameName } from "../lib/words.js";
import { EnginePane } from "./engine.js";
import { Notation } from "./notation.js";
import { acceptDrops, askToOpen } from "./opening.js";
import { share } from "./sharing.js";
import { branchOf, descend, stepFrom, Tree, wayTo } from "./tree.js";

/** @import {Seating, Situation} from "../learn/desk.js" */
/** @import {Rules} from "../lib/api.js" */
/** @import {Prompt} from "../lib/prompt.js" */
/** @import {Node, Written} from "./tree.js" */

/**
 * An analysis as the browser's history keeps it, so that a reload or Back loses nothing.
 * @typedef {{tree: Written, node: number, seating: Seating}} Kept
 */

/** Why a position ends a game, whoever plays it. @type {Record<string, string>} */
const ENDINGS = {
  arrived: "A goal is full.",
  deadline: "The deadline has passed with a piece still at home.",
  limit: "The limit on rounds has been passed.",
};

/** Whether a resignation or the like ended the game: then the pieces stay as they are. @param {Node} node */
function isConceded({ move, position, parent }) {
  return /:|agreed/.test(move) && position === parent?.position;
}

export class Study {
  /** What may be done at each node that has been visited. @type {WeakMap<Node, Situation>} */
  #situations = new WeakMap();
  #tree;
  #node;
  #seating;
  #desk;
  #engine;
  #notation;

  /** @param {Rules} rules @param {Seating} seating @param {Tree} tree @param {Node} node */
  constructor(rules, seating, tree, node) {
    this.#tree = tree;
    this.#node = node;
    this.#seating = seating;
    this.#desk = new Desk(rules, seating, {
      moved: (move, before) => this.#moved(move, before),
      idle: () => "",
    });
    this.#engine = new EnginePane(this.#desk);
    this.#notation = new Notation(
      () => ({ tree: this.#tree, node: this.#node, colours: this.#desk.colours }),
      { go: (node) => this.#go(node), edited: () => this.#edited() },
    );
    wireSteps((by) => this.#go(stepFrom(this.#node, by)));
    wireKeys({
      ArrowUp: () => this.#swerve(-1),
      ArrowDown: () => this.#swerve(1),
      t: () => this.#desk.board.turn(),
    });
    acceptDrops(this.#opener);
    addEventListener("popstate", ({ state }) => state && attempt(() => this.#restore(state)));
    this.#go(node);
  }

  #opener = {
    rules: () => this.#tree.rules,
    /** What was here before is one step back in the browser's history. @param {Written} tree */
    opened: async (tree) => {
      const seating = seatingOf(await describeRules(tree.rules));
      const { state, address } = this.#kept();
      history.replaceState(state, "", address);
      history.pushState(null, "");
      await this.#restore({ tree, node: 0, seating });
    },
  };

  /** @param {Kept} kept */
  async #restore({ tree, node, seating }) {
    this.#desk.lay(await describeRules(tree.rules), seating);
    this.#seating = seating;
    this.#tree = new Tree(tree);
    this.#go(descend(this.#tree.root)[node]);
  }

  #kept() {
    const [tree, node, seating] = [this.#tree, this.#node, this.#seating];
    /** @type {Kept} */
    const state = { tree: tree.write(), node: descend(tree.root).indexOf(node), seating };
    const { position } = node;
    return { state, address: addressOf("/analysis", this.#desk.rules, { position, seating }) };
  }

  /** Goes to the variation before or after this one, or to one that starts here. @param {number} by */
  #swerve(by) {
    const forked = (this.#node.parent?.children.length ?? 0) > 1;
    const from = forked ? this.#node : (branchOf(this.#node) ?? this.#node.children[0]);
    const siblings = from?.parent?.children ?? [];
    const to = siblings[siblings.indexOf(from) + by];
    if (to) this.#go(to);
  }

  /** @param {string} move @param {Situation} before */
  async #moved(move, before) {
    const [tree, from] = [this.#tree, this.#node];
    this.#engine.consider();
    const after = await situationAt(before, move);
    const node = tree.add(from, move, after.position);
    this.#situations.set(node, after);
    if (this.#node === from) this.#go(node);
    else this.#edited();
  }

  #edited() {
    this.#notation.show();
    showSteps({ atStart: !this.#node.parent, atEnd: !this.#node.children.length });
    keepAddress(() => this.#kept());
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
      this.#desk.show(line);
      this.#engine.consider();
      try {
        situation = await situationAt({ rules, position: node.position });
      } catch (error) {
        return this.#node === node ? this.#desk.refuse(explain(error)) : undefined;
      }
      this.#situations.set(node, situation);
      if (this.#node !== node) return;
    }
    const open = situation.result === "*" && !isConceded(node);
    const { turn } = situation;
    this.#desk.show(line, open ? situation : undefined);
    this.#engine.consider(open ? { rules, position: root.position, moves, turn } : undefined);
    const prompt = this.#prompt(node, situation);
    this.#desk.prompt(prompt, `${this.#lastMove(node)} ${node.comment} ${prompt.title}.`.trim());
    this.#showActions();
  }

  /** @param {Node} node */
  #lastMove({ move, parent }) {
    if (!parent) return "";
    const { player, words } = entryOf(move, parent.position);
    if (move === "agreed") return "A draw was agreed.";
    return `${this.#desk.nameOf(player)} ${words ?? `moves ${moveInWords(move)}`}.`;
  }

  /** @param {Node} node @param {Situation} situation @returns {Prompt} */
  #prompt(node, { result, reason, turn, round, legal }) {
    const desk = this.#desk;
    if (isConceded(node)) return { title: "Game over", detail: this.#lastMove(node) };
    if (result !== "*") {
      const title = result === "draw" ? "A draw" : `${desk.nameOf(result)} wins`;
      return { title, detail: ENDINGS[reason ?? ""] ?? "" };
    }
    return {
      title: `${desk.nameOf(turn)} to move`,
      detail: `Round ${round}.`,
      buttons: [
        legal[0] === "pass" && button("Pass", () => desk.play("pass"), "primary"),
        button("Play on", () => playOn(desk.rules, this.#node.position, desk.colours)),
      ],
    };
  }

  #showActions() {
    const { rules } = this.#desk;
    const [tree, seating] = [this.#tree, this.#seating];
    const moves = wayTo(stepFrom(this.#node, Infinity)).map(({ move }) => move);
    const players = tree.tags.filter(({ name }) => /^Player[A-F]$/.test(name));
    const names = players.map(({ value }) => value).join(" – ");
    fill(byId("about"), [gameName(rules.rules), names].filter(Boolean).join(" · "));
    /** @param {string} symbol @param {string} label @param {string} href */
    const link = (symbol, label, href) =>
      html("a", { class: "button quiet", href }, icon(symbol), label);
    const review = addressOf("/review", rules, { position: tree.root.position, moves, seating });
    refill(
      byId("actions"),
      tool("turn", "Turn", () => this.#desk.board.turn()),
      link(
        "pencil",
        "Edit",
        addressOf("/editor", rules, { position: this.#node.position, seating }),
      ),
      moves.length ? link("graph", "Review", review) : tool("graph", "Review", () => {}, false),
      tool("upload", "Open", () => askToOpen(this.#opener)),
      tool("download", "Export", () => attempt(() => this.#share())),
    );
  }

  #share() {
    const { address } = this.#kept();
    const { position } = this.#node;
    return share({ tree: this.#tree, position, address, board: this.#desk.board });
  }
}
