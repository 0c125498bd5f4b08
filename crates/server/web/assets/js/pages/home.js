import { offerTutorial } from "../learn/welcome.js";
import { byId } from "../lib/dom.js";
import { showGames } from "../lib/game-list.js";
import { drawShowpieces } from "../lib/pictures.js";
import { site } from "../lib/site.js";
import { attempt } from "../lib/tell.js";

const MOST_GAMES = 4;

site.addEventListener("mine", () => {
  byId("current").hidden = site.games.length === 0;
  attempt(() => showGames(byId("current-games"), site.games.slice(0, MOST_GAMES), ""));
});
site.start();
offerTutorial();
attempt(drawShowpieces);
