// The parts of the form for a new game that depend on what is chosen.

import { COLOURS, token } from "../board/sprites.js";
import { html, set } from "../lib/dom.js";
import { levelMenu } from "./levels.js";
import { isStar, playerCounts } from "./options.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Draft, DraftSeat, Kind} from "./draft.js" */

/** @type {Record<Kind, string>} */
const KINDS = {
  me: "Person here",
  computer: "Computer",
  open: "Friend by link",
  invite: "Player by name",
};

/**
 * @param {string} name
 * @param {{id: string, checked: boolean, onchange: () => void, title?: string}} attributes
 * @param {Child} label
 */
function radio(name, attributes, label) {
  return html(
    "label",
    { class: "pick" },
    html("input", { type: "radio", name, ...attributes }),
    label,
  );
}

/**
 * @param {Record<string, string>} choices
 * @param {string} chosen
 * @param {(value: any) => void} choose
 */
function menu(choices, chosen, choose) {
  // Objects list numeric keys first, and the usual choice should be.
  const options = Object.entries(choices)
    .sort(([a], [b]) => Number(b === "") - Number(a === ""))
    .map(([value, words]) => html("option", { value, selected: value === chosen }, words));
  return html(
    "select",
    { class: "input", onchange: ({ target }) => choose(target.value) },
    options,
  );
}

/** @param {Draft} draft */
export function countFields(draft) {
  return playerCounts(draft.game).map((count) => {
    const checked = count === draft.seats.length;
    return radio(
      "count",
      { id: `count-${count}`, checked, onchange: () => draft.setPlayers(count) },
      count,
    );
  });
}

/** A computer's level, or a person's name. @param {Draft} draft @param {DraftSeat} seat @param {string} who */
function detailField(draft, seat, who) {
  if (seat.kind === "open") return html("small", {}, "You get a link to send.");
  if (seat.kind === "computer") {
    const field = levelMenu(seat.level, `${who}’s level`);
    return set(field, { onchange: () => Object.assign(seat, { level: Number(field.value) }) });
  }
  const invited = seat.kind === "invite";
  return html("input", {
    class: "input",
    value: seat.name,
    maxlength: 20,
    required: invited,
    placeholder: invited ? "Their account" : (draft.defaultName(seat) ?? "Your name"),
    "aria-label": `${who}’s name`,
    oninput: ({ target }) => Object.assign(seat, { name: target.value }),
    // Building the form again as this field is left would swallow the click that left it.
    onchange: (event) => event.stopPropagation(),
  });
}

/** @param {Draft} draft */
export function seatFields(draft) {
  const shape = isStar(draft.game) ? "star" : "square";
  return draft.seats.map((seat, index) => {
    const [who, id] = [`Player ${index + 1}`, `seat-${index}`];
    const swatches = COLOURS.map((colour) => {
      const onchange = () => draft.setColour(seat, colour);
      return radio(
        id,
        { id: `${id}-${colour}`, checked: colour === seat.colour, onchange },
        token(colour, shape),
      );
    });
    const kind = menu(KINDS, seat.kind, (kind) => Object.assign(seat, { kind, name: "" }));
    return html(
      "fieldset",
      { class: "seat", "aria-label": who },
      html("fieldset", { class: "swatches", "aria-label": `${who}’s colour` }, swatches),
      set(kind, { id: `${id}-kind`, "aria-label": `${who} is` }),
      set(detailField(draft, seat, who), { id: `${id}-detail` }),
    );
  });
}

/** @param {Draft} draft */
export function optionFields(draft) {
  return draft.offered.map(({ name, label, help, choices }) => {
    const id = `option-${name}`;
    const choose = (/** @type {string} */ value) => Object.assign(draft.options, { [name]: value });
    const field = menu(choices(draft.game), draft.options[name] ?? "", choose);
    return html(
      "div",
      { class: "field" },
      html("label", { for: id }, label),
      set(field, { id, "aria-describedby": `${id}-help` }),
      html("small", { id: `${id}-help` }, help),
    );
  });
}
