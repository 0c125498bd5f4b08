// A game being set up: what has been chosen so far, apart from the form that shows it.

import { COLOURS } from "../board/sprites.js";
import { capital } from "../lib/words.js";
import { USUAL_LEVEL } from "./levels.js";
import { isStar, OPTIONS, playerCounts } from "./options.js";

/** @import {NewGame} from "../lib/api.js" */

/** @typedef {typeof COLOURS[number]} Colour */
/** @typedef {"me" | "computer" | "open" | "invite"} Kind */
/** @typedef {{kind: Kind, name: string, level: number, colour: Colour}} DraftSeat */

/** For each number of players, their colours' places round the star. @type {Record<number, number[]>} */
export const PLACES = { 1: [0], 2: [0, 3], 3: [0, 2, 4], 4: [0, 1, 3, 4], 6: [0, 1, 2, 3, 4, 5] };

/** @param {Colour} colour @param {number} places clockwise */
function turned(colour, places) {
  return COLOURS[(COLOURS.indexOf(colour) + places + 6) % 6];
}

/** @param {Colour} from @param {Colour} to */
function placesBetween(from, to) {
  return (COLOURS.indexOf(to) - COLOURS.indexOf(from) + 6) % 6;
}

export class Draft {
  deadline = true;
  /** Values for `OPTIONS`, by name. @type {Record<string, string>} */
  options = {};

  /**
   * @param {string} game
   * @param {Partial<DraftSeat>} own
   * @param {Partial<DraftSeat>} other
   */
  constructor(game, own, other) {
    this.game = game;
    const blank = { name: "", level: USUAL_LEVEL };
    /** @type {DraftSeat[]} */
    this.seats = [
      { ...blank, kind: "me", colour: "red", ...own },
      { ...blank, kind: "computer", colour: "blue", ...other },
    ];
    this.setPlayers(2);
  }

  /** @param {string} game */
  setGame(game) {
    this.game = game;
    this.options = {};
    this.setPlayers(playerCounts(game).includes(this.seats.length) ? this.seats.length : 2);
  }

  /** New seats are like the last one. @param {number} count */
  setPlayers(count) {
    const [first] = this.seats;
    const model = this.seats.slice(1).at(-1) ?? { ...first, kind: "computer" };
    this.seats = PLACES[count].map((place, index) => ({
      ...(this.seats[index] ?? { ...model, name: "" }),
      colour: turned(first.colour, place),
    }));
  }

  /**
   * Gives a seat a colour. Whoever had it swaps; and as a colour on the star is a triangle, others
   * may have to move round so that everyone still faces a goal.
   * @param {DraftSeat} seat
   * @param {Colour} colour
   */
  setColour(seat, colour) {
    const holder = this.seats.find((other) => other.colour === colour);
    if (holder) {
      holder.colour = seat.colour;
    } else if (isStar(this.game)) {
      const places = placesBetween(seat.colour, colour);
      const facing = this.seats.filter((other) => other.colour === turned(seat.colour, 3));
      for (const other of this.seats.length === 4 ? facing : this.seats) {
        other.colour = turned(other.colour, places);
      }
    }
    seat.colour = colour;
  }

  /** The seats as they sit, from the first. */
  get clockwise() {
    /** @param {DraftSeat} seat */
    const place = ({ colour }) => placesBetween(this.seats[0].colour, colour);
    return isStar(this.game) ? this.seats.toSorted((a, b) => place(a) - place(b)) : this.seats;
  }

  get offered() {
    return OPTIONS.filter(({ applies }) => applies?.(this.game, this.seats.length) ?? true);
  }

  get online() {
    return this.seats.some(({ kind }) => kind === "open" || kind === "invite");
  }

  /** The rules string; by default with the deadline as switched. */
  rules(deadline = this.deadline) {
    const players = this.seats.length;
    /** @type {Record<string, string | number>} */
    const chosen = { players };
    for (const { name } of this.offered) if (this.options[name]) chosen[name] = this.options[name];
    if (!deadline) chosen.deadline = "off";
    if (players === 4 && !isStar(this.game)) chosen.size = 16;
    else if (players === 4 && placesBetween(this.seats[0].colour, this.clockwise[1].colour) > 1) {
      chosen.seating = "far";
    }
    return [this.game, ...Object.entries(chosen).map((pair) => pair.join("="))].join(",");
  }

  /** Those who share a screen go by their colours unless they give names. @param {DraftSeat} seat */
  defaultName({ colour }) {
    return this.seats.filter(({ kind }) => kind === "me").length > 1 ? capital(colour) : undefined;
  }

  /** @returns {NewGame["seats"]} */
  requestSeats() {
    return this.seats.map((seat) => {
      const { kind, colour, level } = seat;
      const name = seat.name.trim();
      if (kind === "computer") return { kind, colour, level };
      if (kind === "me") return { kind, colour, name: name || this.defaultName(seat) };
      return { kind: "open", colour, invite: kind === "invite" ? name : undefined };
    });
  }
}
