import { Analysis } from "../analysis/analysis.js";
import { readRecord } from "../analysis/records.js";
import { loadSaved } from "../analysis/saved.js";
import { descend, stepFrom, Tree } from "../analysis/tree.js";
import { coloursOf } from "../board/pictures.js";
import { readAddress, seatingOf } from "../learn/address.js";
import { situationAt } from "../learn/study-board.js";
import { describeRules, get, recordOf } from "../lib/api.js";
import { say } from "../lib/say.js";
import { site } from "../lib/site.js";
import { failPage } from "../lib/tell.js";
import { hasCompany } from "../lib/words.js";

/** @import {Kept} from "../analysis/analysis.js" */

/** @param {string} text */
async function treeOf(text) {
  const { tree, fault } = await readRecord({ text });
  if (!tree) throw new Error(fault?.detail);
  return new Tree(tree);
}

/** @param {Kept} kept */
async function fromHistory(kept) {
  const tree = new Tree(kept.tree);
  const node = descend(tree.root)[kept.node];
  return new Analysis(await describeRules(tree.rules), kept.seating, tree, node, kept);
}

/** @param {Tree} tree @param {Kept["saved"]} [saved] */
async function fromTree(tree, saved) {
  const rules = await describeRules(tree.rules);
  return new Analysis(rules, seatingOf(rules), tree, tree.root, { saved });
}

/** @param {string} id @param {number} at */
async function fromGame(id, at) {
  const game = await get("/api/games/{id}", { id });
  const people = game.seats.filter(({ kind }) => kind !== "computer");
  if (game.status === "playing" && people.length > 1 && hasCompany(game)) {
    throw new Error(say("analysis-too-early"));
  }
  const tree = await treeOf(await recordOf(game.id));
  const seating = { colours: coloursOf(game.seats), facing: game.you[0] };
  return new Analysis(await describeRules(game.rules), seating, tree, stepFrom(tree.root, at));
}

async function open() {
  if (history.state?.tree) return fromHistory(history.state);
  const query = new URLSearchParams(location.search);
  const [id, savedId] = [query.get("game"), query.get("saved")];
  const record = new URLSearchParams(location.hash.slice(1)).get("record");
  if (record) return fromTree(await treeOf(record));
  if (savedId) {
    const { tree, ...saved } = await loadSaved(savedId);
    return fromTree(new Tree(tree), saved);
  }
  const { rules, seating, position, moves, at } = await readAddress();
  if (id) return fromGame(id, at);
  const start = (await situationAt({ rules: rules.rules, position })).position;
  const tree = moves.length
    ? await treeOf(`[Rules "${rules.rules}"]\n[Position "${start}"]\n1. ${moves.join(" ")}`)
    : Tree.from(rules.rules, start);
  return new Analysis(rules, seating, tree, stepFrom(tree.root, at));
}

site.start();
open().catch(failPage);
