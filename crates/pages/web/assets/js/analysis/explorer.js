// What has been played from the position in view: in the engine's book, or in people's games.

import { ends } from "../board/position.js";
import { checkFairPlay } from "../learn/study-engine.js";
import { HAS_SERVER, pageAddress } from "../lib/addresses.js";
import { get, session } from "../lib/api.js";
import { holdClicks } from "../lib/clicks.js";
import { byId, fill, html, pause } from "../lib/dom.js";
import { askDevice } from "../lib/local/requests.js";
import { dotted, locale, say } from "../lib/say.js";
import { site } from "../lib/site.js";
import { recall, remember } from "../lib/storage.js";
import { explain } from "../lib/tell.js";
import { date, names, verdict, withNames } from "../lib/words.js";
import { percent } from "../review/grades.js";
import { leadInWords } from "./engine.js";

/** @import {StudyBoard} from "../learn/study-board.js" */
/** @import {Summary} from "../lib/api.js" */
/** @import {Child} from "../lib/dom.js" */

/** @typedef {{rules: string, position: string}} Place */

/** Stepping through a game should not ask at every move. */
const SETTLE_MILLISECONDS = 120;

export class ExplorerPane {
  #details = byId("explorer", HTMLDetailsElement);
  #form = byId("explorer-form", HTMLFormElement);
  /** @type {Place | undefined} */
  #place;
  /** Counts the questions, so that a late answer is dropped. */
  #asked = 0;
  #ply = 0;
  #controller;

  /** @param {StudyBoard} controller */
  constructor(controller) {
    this.#controller = controller;
    const form = this.#form;
    this.#details.open = recall("explorer") ?? false;
    form.source.value = (HAS_SERVER && recall("explorer source")) || "book";
    form.hidden = !HAS_SERVER;
    this.#details.addEventListener("toggle", () => {
      remember("explorer", this.#details.open);
      this.#show();
    });
    form.addEventListener("change", () => {
      remember("explorer source", form.source.value);
      this.#show();
    });
    form.addEventListener("submit", (event) => event.preventDefault());
    site.addEventListener("user", () => this.#show());
  }

  /** @param {Place} [place] none while it is not known, or once the game is over */
  consider(place, ply = 0) {
    this.#place = place;
    this.#ply = ply;
    this.#show();
  }

  async #show() {
    const [asked, place, list] = [++this.#asked, this.#place, byId("explored")];
    const { source, player, side } = this.#form;
    player.closest("label").hidden = source.value !== "player";
    side.closest("label").hidden = !["player", "mine"].includes(source.value);
    this.#offerSides();
    // The moves of the last position must not be played in this one.
    for (const move of list.querySelectorAll("button")) move.disabled = true;
    if (!this.#details.open || !place) return;
    await pause(SETTLE_MILLISECONDS);
    if (asked !== this.#asked) return;
    const content = await (source.value === "book" ? this.#book(place) : this.#games(place)).catch(
      (error) => html("p", { class: "notice" }, explain(error)),
    );
    if (asked === this.#asked) fill(list, content);
  }

  #offerSides() {
    const { side } = this.#form;
    const { value } = side;
    const options = Object.keys(this.#controller.colours).map((player) =>
      html(
        "option",
        { value: player, selected: player === value },
        this.#controller.nameOf(player),
      ),
    );
    fill(side, side.options[0], options);
  }

  /** @param {Place} place */
  async #book(place) {
    await checkFairPlay(place);
    /** @type {import("../lib/api.js").Got<"/api/explorer/book">} */
    const { moves } = await askDevice("GET /api/explorer/book", place).catch(() =>
      get("/api/explorer/book", place),
    );
    if (moves.length === 0) return nothing(say("explorer-out-of-book"));
    const rows = moves.map(({ move, lead }) => [this.#move(move), leadInWords(lead, 2)]);
    return table([say("explorer-move"), say("explorer-lead")], rows);
  }

  /** @param {Place} place */
  async #games(place) {
    const { source, player, side } = this.#form;
    const [mine, name] = [source.value === "mine", player.value.trim()];
    if (source.value === "player" && !name) return nothing(say("explorer-no-name"));
    if (mine && !(await session()).user) return nothing(say("explorer-no-games"));
    const whose = mine ? { mine: "true" } : { player: name };
    const only = source.value !== "public" && { ...whose, side: side.value || undefined };
    const { games, moves, examples } = await get("/api/explorer", { ...place, ...only });
    if (games === 0) return nothing(say("explorer-no-games"));
    const rows = moves.map((it) => [
      this.#move(it.move),
      dotted([it.games.toLocaleString(locale()), percent(it.games / games)]),
      percent(it.score ?? 0),
    ]);
    return [
      table([say("explorer-move"), say("explorer-games"), say("explorer-score")], rows),
      html("ul", { class: "entries" }, examples.map(this.#example, this)),
    ];
  }

  /** @param {string} move */
  #move(move) {
    const onclick = () => {
      holdClicks(byId("explored"));
      return this.#controller.play(move);
    };
    return html("button", { type: "button", class: "move", title: move, onclick }, ends(move));
  }

  /** @param {Summary} listed */
  #example(listed) {
    const game = withNames(listed);
    const href = pageAddress("/analysis", { game: game.id, at: this.#ply });
    const about = dotted([verdict(game, "past"), date(game.updated)]);
    const players = say("card-players", { names: names(game.seats) });
    return html("li", {}, html("div", {}, html("a", { href }, players), html("small", {}, about)));
  }
}

/** @param {string} text */
function nothing(text) {
  return html("p", { class: "soft" }, text);
}

/** @param {string[]} headings @param {Child[][]} rows */
function table(headings, rows) {
  const head = headings.map((heading) => html("th", { scope: "col" }, heading));
  const body = rows.map((cells) =>
    html(
      "tr",
      {},
      cells.map((cell) => html("td", {}, cell)),
    ),
  );
  return html("table", {}, html("thead", {}, html("tr", {}, head)), html("tbody", {}, body));
}
