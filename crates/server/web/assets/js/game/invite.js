// A table that waits for players: how to bring them, or how to sit down.

import { token } from "../board/sprites.js";
import { isNewcomer } from "../learn/welcome.js";
import { post } from "../lib/api.js";
import { copy } from "../lib/clipboard.js";
import { button, byId, html, icon, refill } from "../lib/dom.js";
import { site } from "../lib/site.js";
import { attempt } from "../lib/tell.js";
import { about, isNamed, names } from "../lib/words.js";
import { levelMenu, USUAL_LEVEL } from "../setup/levels.js";
import { sending } from "./actions.js";

/** @import {Got, Seat} from "../lib/api.js" */
/** @import {Table} from "./table.js" */

/** @typedef {Got<"/api/session">} Session */

/** @param {Table} table @param {Session} session */
function link({ id }, { address, loopback }) {
  const url = `${address}/game/${id}`;
  const field = html("input", {
    class: "input",
    readonly: true,
    value: url,
    "aria-label": "Link to this game",
  });
  const joined = html(
    "div",
    { class: "joined" },
    field,
    button([icon("link"), "Copy"], () => copy(field, "link"), "primary"),
  );
  if (loopback) {
    const command = html("code", {}, `halma serve --listen 0.0.0.0:${location.port || 80}`);
    const words = [
      "Only this computer can open that link. To let others on your network join, stop Halma and start it with ",
      command,
      ", then reload this page. The game will still be here.",
    ];
    return [joined, html("p", { class: "notice" }, words)];
  }
  const size = { width: 168, height: 168 };
  return [
    joined,
    html("img", {
      class: "qr",
      src: `/api/games/${id}/qr.svg`,
      alt: "QR code of the link",
      ...size,
    }),
  ];
}

/** @param {Table} table @param {Seat} seat */
function giveToComputer(table, { player, colour }) {
  const level = levelMenu(USUAL_LEVEL, `Level for the ${colour} seat`);
  const give = sending(table, (at) =>
    post("/api/games/{id}/computer", at, { player, level: Number(level.value) }),
  );
  return html(
    "div",
    { class: "joined give" },
    token(colour, table.rules.shape),
    level,
    button("Add computer", give),
  );
}

/** @param {Table} table @param {Session} session */
function forPlayer(table, session) {
  const { can, seats } = table.game;
  const open = seats.filter(({ kind }) => kind === "open");
  const forAnyone = !open.every(isNamed);
  const leave = sending(table, (at) => post("/api/games/{id}/leave", at));
  const cancel = sending(table, (at) => post("/api/games/{id}/abort", at));
  return [
    html("h2", {}, forAnyone ? "Invite a friend" : `Waiting for ${names(open)}`),
    html(
      "p",
      { class: "soft" },
      `${forAnyone ? "Send this link" : "They find it in My games, or by this link"}. The game starts when every seat is taken.`,
    ),
    ...link(table, session),
    ...(can.includes("computer") ? open.map((seat) => giveToComputer(table, seat)) : []),
    can.includes("abort")
      ? button("Cancel the game", cancel, "danger")
      : can.includes("leave") && button("Leave the table", leave),
  ];
}

/** @param {Table} table @param {Session} session */
function forVisitor(table, { user }) {
  const { game } = table;
  const seated = names(game.seats.filter(({ kind }) => kind === "person")) || "Someone";
  const needsAccount = game.rated && !user?.account;
  const name = html("input", { class: "input", maxlength: 20, autocomplete: "nickname" });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    attempt(() => table.join(name.value.trim() || undefined).then(() => site.listen()));
  };
  const form = html(
    "form",
    { class: "stack", onsubmit },
    !user?.account &&
      html(
        "label",
        { class: "field" },
        html("span", {}, "Your name ", html("small", {}, "if you like")),
        name,
      ),
    html("button", { class: "button primary large" }, game.invited ? "Accept" : "Join the game"),
  );
  const tutorial = { href: `/learn/${table.rules.game}`, target: "_blank" };
  const login = { class: "button primary large", href: `/account?then=/game/${game.id}` };
  const decline = sending(table, (at) => post("/api/games/{id}/decline", at));
  return [
    html("h2", {}, game.invited ? `${seated} challenges you` : `Play with ${seated}`),
    html("p", { class: "soft" }, about(game)),
    isNewcomer() &&
      html("p", {}, "New here? ", html("a", tutorial, "Take the tutorial"), " first."),
    game.can.includes("join") && !needsAccount
      ? form
      : user?.account
        ? html("p", {}, "The free seats are kept for others.")
        : html("a", login, "Log in to join"),
    game.can.includes("decline") && button("Decline", decline),
  ];
}

/** @param {Table} table @param {Session} session */
export function showInvite(table, session) {
  const { status, you, host } = table.game;
  const element = byId("invite");
  element.hidden = status !== "waiting";
  if (element.hidden) refill(element);
  else refill(element, you.length || host ? forPlayer(table, session) : forVisitor(table, session));
}
