// The players' chat, which shares its place with the moves.

import { post } from "../lib/api.js";
import { byId, fill, html, refill, set } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { attempt } from "../lib/tell.js";
import { hasCompany } from "./actions.js";

/** @import {Chat} from "../lib/api.js" */
/** @import {Table} from "./table.js" */

const CHATS_REMEMBERED = 100;

export class ChatPane {
  #table;
  /** @type {Chat["lines"]} */
  #listed = [];
  /** The last line that has been on the screen. */
  #read;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    this.#read = Number(new Map(recall("read") ?? []).get(table.id) ?? -1);
    const at = { id: table.id };
    for (const name of ["moves", "chat"])
      set(byId(`${name}-tab`), { onclick: () => this.#open(name) });
    const form = byId("say", HTMLFormElement);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      attempt(async () => {
        table.takeChat(await post("/api/games/{id}/chat", at, { text: form.text.value }));
        form.reset();
      });
    });
    const mute = async () =>
      table.takeChat(await post("/api/games/{id}/mute", at, { muted: !table.chat?.muted }));
    set(byId("mute"), { onclick: () => attempt(mute) });
  }

  show() {
    const { chat, game } = this.#table;
    byId("chat-tab").hidden = !(game.can.includes("chat") && hasCompany(game));
    if (!chat) return;
    this.#list(chat.lines);
    if (!byId("chat-pane").hidden) this.#markRead(chat.lines.at(-1)?.id ?? -1);
    const unread = chat.lines.filter(
      ({ id, player }) => id > this.#read && !game.you.includes(player),
    );
    refill(byId("unread"), unread.length > 0 && unread.length);
    refill(byId("mute"), chat.muted ? "Unmute" : "Mute");
  }

  /** @param {number} line */
  #markRead(line) {
    if (line <= this.#read) return;
    this.#read = line;
    const read = new Map(recall("read") ?? []).set(this.#table.id, line);
    remember("read", [...read].slice(-CHATS_REMEMBERED));
  }

  /** Adds only what is new, so that a screen reader does not read it all again. @param {Chat["lines"]} lines */
  #list(lines) {
    const log = byId("chat");
    const kept = this.#listed.every(({ id }, index) => id === lines[index]?.id);
    if (!kept) fill(log);
    for (const { name, text } of lines.slice(log.childElementCount)) {
      log.append(html("p", { class: "chat-line" }, html("strong", {}, name), " ", text));
      log.scrollTop = log.scrollHeight;
    }
    this.#listed = lines;
  }

  /** @param {string} chosen */
  #open(chosen) {
    for (const name of ["moves", "chat"]) {
      set(byId(`${name}-tab`), { "aria-pressed": `${name === chosen}` });
      byId(`${name}-pane`).hidden = name !== chosen;
    }
    this.show();
    byId("chat").scrollTop = byId("chat").scrollHeight;
  }
}
