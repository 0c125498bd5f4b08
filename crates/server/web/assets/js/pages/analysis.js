import { readRecord } from "../analysis/opening.js";
import { Study } from "../analysis/study.js";
import { descend, stepFrom, Tree } from "../analysis/tree.js";
import { readAddress } from "../learn/address.js";
import { situationAt } from "../learn/desk.js";
import { describeRules, get, request } from "../lib/api.js";
import { coloursOf } from "../lib/pictures.js";
import { site } from "../lib/site.js";
import { failPage } from "../lib/tell.js";

/** @import {Kept} from "../analysis/study.js" */

/** @param {string} text */
async function treeOf(text) {
  const { tree, fault } = await readRecord({ text });
  if (!tree) throw new Error(fault?.detail);
  return new Tree(tree);
}

/** @param {Kept} kept */
async function fromHistory({ tree: written, node, seating }) {
  const tree = new Tree(written);
  return new Study(await describeRules(tree.rules), seating, tree, descend(tree.root)[node]);
}

/** @param {string} id @param {number} at */
async function fromGame(id, at) {
  const game = await get("/api/games/{id}", { id });
  const people = game.seats.filter(({ kind }) => kind !== "computer");
  if (game.status === "playing" && people.length > 1) {
    throw new Error("a game between people can be analysed once it is over");
  }
  const tree = await treeOf(await (await request(`/api/games/${game.id}/record`)).text());
  const seating = { colours: coloursOf(game.seats), facing: game.you[0] };
  return new Study(await describeRules(game.rules), seating, tree, stepFrom(tree.root, at));
}

async function open() {
  if (history.state) return fromHistory(history.state);
  const { rules, seating, position, moves, at } = await readAddress();
  const id = new URLSearchParams(location.search).get("game");
  if (id) return fromGame(id, at);
  const start = (await situationAt({ rules: rules.rules, position })).position;
  const tree = moves.length
    ? await treeOf(`[Rules "${rules.rules}"]\n[Position "${start}"]\n1. ${moves.join(" ")}`)
    : Tree.from(rules.rules, start);
  return new Study(rules, seating, tree, stepFrom(tree.root, at));
}

site.start();
open().catch(failPage);
