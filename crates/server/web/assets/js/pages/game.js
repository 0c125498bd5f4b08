import { showActions, showOffers } from "../game/actions.js";
import { ChatPane } from "../game/chat.js";
import { keepScore } from "../game/crossing.js";
import { Hint } from "../game/hint.js";
import { showInvite } from "../game/invite.js";
import { MoveList } from "../game/moves.js";
import { narrate } from "../game/narrator.js";
import { Play } from "../game/play.js";
import { showClocks, showPlayers } from "../game/players.js";
import { showPrompt } from "../game/prompt.js";
import { Table } from "../game/table.js";
import { session } from "../lib/api.js";
import { byId, fill, refill, set } from "../lib/dom.js";
import { site } from "../lib/site.js";
import { attempt, failPage } from "../lib/tell.js";
import { about, gameName, names } from "../lib/words.js";

const TICK_MILLISECONDS = 200;

async function open() {
  const [table, visitor] = await Promise.all([
    Table.open(location.pathname.split("/")[2]),
    session(),
  ]);
  const main = set(byId("main"), { class: "table" });
  fill(main, byId("table", HTMLTemplateElement).content);

  const play = new Play(table);
  const [moves, chat] = [new MoveList(play), new ChatPane(table)];
  fill(byId("board"), play.board.element);
  main.querySelector(".cells")?.setAttribute("aria-describedby", "keys");
  narrate(table);
  const hint = new Hint(play);
  attempt(() => keepScore(table));

  const show = () => {
    const { game, presence } = table;
    const focused = main.querySelector("button:focus-visible");
    const title = `${gameName(game.rules)}: ${names(game.seats)}`;
    const watching = presence?.spectators ? ` · ${presence.spectators} watching` : "";
    site.setTitle(title, play.toMove);
    refill(byId("heading"), title);
    refill(byId("about"), about(game) + watching);
    main.style.setProperty("--aspect", play.board.element.style.getPropertyValue("--aspect"));

    showPlayers(table);
    showInvite(table, visitor);
    showPrompt(play, hint.words);
    showOffers(table);
    showActions(play, hint);
    moves.show();
    chat.show();
    if (focused && !focused.isConnected) play.mover.focus();
  };
  play.addEventListener("change", show);
  hint.addEventListener("change", show);
  site.addEventListener("mine", show);
  show();
  setInterval(() => {
    showClocks(table);
    showOffers(table);
  }, TICK_MILLISECONDS);
}

site.start();
open().catch(failPage);
