import { get, session } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { showGames, showHistory } from "../lib/game-list.js";
import { site } from "../lib/site.js";
import { attempt, failPage } from "../lib/tell.js";

const NONE_FINISHED = "Games that have ended will be kept here.";

/** The games in play when the finished ones were last listed. @type {string[] | undefined} */
let inPlay;

async function show() {
  const { games } = site;
  const ids = games.map(({ id }) => id);
  const someEnded = !inPlay?.every((id) => ids.includes(id));
  inPlay = ids;
  await showGames(byId("current"), games, "You have no game in play.");
  if (!(await session()).user) await showGames(byId("finished"), [], NONE_FINISHED);
  else if (someEnded) {
    /** @param {string | number} [before] */
    const fetchPage = (before) => get("/api/me/history", { before });
    await showHistory(byId("finished"), fetchPage, NONE_FINISHED);
  }
}

site.addEventListener("mine", () => attempt(show));
site.start();
session()
  .then(({ user }) => (user ? undefined : show()))
  .catch(failPage);
