// Starts a game against the computer from any position.

import { readPosition } from "../board/position.js";
import { becomeSomeone, post } from "../lib/api.js";
import { html } from "../lib/dom.js";
import { layoutOf } from "../lib/pictures.js";
import { recall } from "../lib/storage.js";
import { capital } from "../lib/words.js";
import { levelMenu, USUAL_LEVEL } from "../setup/levels.js";
import { openForm } from "./dialog.js";

/** @import {NewGame, Rules} from "../lib/api.js" */

/** Makes a game and goes to it. @param {NewGame} settings */
export async function startGame(settings) {
  await becomeSomeone();
  location.assign(`/game/${(await post("/api/games", {}, settings)).id}`);
}

/** @param {Rules} rules @param {string} position @param {Record<string, string>} colours */
export function playOn(rules, position, colours) {
  const { pieces, turn } = readPosition(layoutOf(rules), position);
  const { name, level = USUAL_LEVEL } = recall("setup") ?? {};
  const sides = [...new Set(pieces.values())]
    .sort()
    .map((value) => html("option", { value, selected: value === turn }, capital(colours[value])));
  const side = html("select", { class: "input" }, sides);
  const strength = levelMenu(level, "The computer’s level");
  const fields = html(
    "div",
    { class: "pair" },
    html("label", { class: "field" }, "You play", side),
    sides.length > 1 && html("label", { class: "field" }, "The computer’s level", strength),
  );
  const start = () => {
    const seats = rules.players.map(({ player }) => {
      const colour = /** @type {NewGame["seats"][number]["colour"]} */ (colours[player]);
      return player === side.value
        ? { kind: /** @type {const} */ ("me"), colour, name: name || undefined }
        : { kind: /** @type {const} */ ("computer"), colour, level: Number(strength.value) };
    });
    return startGame({ rules: rules.rules, position, order: "given", seats });
  };
  openForm("Play on from here", [fields], { label: "Start the game", action: start });
}
