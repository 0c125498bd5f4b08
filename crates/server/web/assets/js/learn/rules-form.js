// The editor's choice of rules: menus and a rules string, each kept true to the other.

import { byId, fill, html } from "../lib/dom.js";
import { Draft } from "../setup/draft.js";
import { optionFields } from "../setup/fields.js";
import { isStar, playerCounts } from "../setup/options.js";

/** @import {Rules} from "../lib/api.js" */

const FAR = "4 far";

export class RulesForm {
  #form;
  #draft = new Draft("halma", {}, {});

  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.#form = form;
  }

  /** @param {Rules} rules */
  show({ rules, game, players }) {
    const form = this.#form;
    const written = rules.split(",").slice(1);
    const { seating, ...options } = Object.fromEntries(written.map((pair) => pair.split("=")));
    this.#draft.setGame(game);
    this.#draft.setPlayers(players.length);
    this.#draft.options = options;
    form.deadline.checked = options.deadline !== "off";
    form.deadline.closest("label").hidden = players.length === 1;
    if (!form.deadline.checked) delete options.deadline;
    form.game.value = game;
    form.rules.value = rules;
    const counts = playerCounts(game).flatMap((count) => [
      html("option", { value: count }, count),
      count === 4 && isStar(game) && html("option", { value: FAR }, "4, seated far"),
    ]);
    fill(form.players, counts);
    form.players.value = seating === "far" ? FAR : players.length;

    const focused = document.activeElement?.id ?? "";
    fill(byId("options"), optionFields(this.#draft));
    document.getElementById(focused)?.focus();
  }

  /** The rules string that is meant once a field has changed. @param {EventTarget | null} field */
  read(field) {
    const [form, draft] = [this.#form, this.#draft];
    if (field === form.rules) return form.rules.value;
    const players = Number.parseInt(form.players.value, 10);
    if (field === form.game) draft.setGame(form.game.value);
    else draft.setPlayers(players);
    // Seating follows from the colours, which are triangles.
    if (form.players.value === FAR && isStar(draft.game)) draft.setColour(draft.seats[1], "yellow");
    return draft.rules(form.deadline.checked || players === 1);
  }
}
