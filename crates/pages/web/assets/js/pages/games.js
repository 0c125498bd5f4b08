import { showDevice } from "../game/device.js";
import { GameFilter } from "../game/filter.js";
import { showGames, showHistory } from "../game/list.js";
import { HAS_SERVER } from "../lib/addresses.js";
import { get, NO_SERVER, session } from "../lib/api.js";
import { byId, fill, html } from "../lib/dom.js";
import { localHistory } from "../lib/local/games.js";
import { changedId, storeEvents } from "../lib/local/store.js";
import { say, sayRich } from "../lib/say.js";
import { site } from "../lib/site.js";
import { attempt, failPage } from "../lib/tell.js";
import { isLive, momentIn } from "../lib/words.js";

const filter = new GameFilter(showFinished);
/** The games in play when the finished ones were last listed. @type {string[] | undefined} */
let inPlay;

/** For those who play by correspondence. */
async function showHolidayNote() {
  const { user, club } = await session();
  const slow = site.games.filter((game) => game.clock && !isLive(game));
  const own = slow.flatMap(({ seats, you }) => seats.filter(({ player }) => you.includes(player)));
  const left = own.find(({ holiday_left }) => holiday_left != null)?.holiday_left;
  const a = html("a", { href: "/account#holiday" });
  const words = left
    ? sayRich("holiday-reminder", { a, until: momentIn(left) })
    : sayRich("holiday-offer", { a });
  const applies = Boolean(user?.account && own.length && club.holiday_days);
  fill(byId("holiday-note"), applies && words).hidden = !applies;
}

async function show() {
  const { games } = site;
  const ids = games.map(({ id }) => id);
  const someEnded = !inPlay?.every((id) => ids.includes(id));
  inPlay = ids;
  const isAway = HAS_SERVER && games.length === 0 && (await session()) === NO_SERVER;
  await showGames(
    byId("current"),
    site.games,
    say(isAway ? "games-none-here" : "games-none-in-play"),
  );
  if (someEnded) await showFinished();
  await showHolidayNote();
}

async function listFinished() {
  const visitor = await session();
  const [{ user }, chosen] = [visitor, filter.parameters];
  /** @param {number} [before] */
  const fromDevice = async (before) =>
    filter.note(await localHistory(before, visitor === NO_SERVER, chosen));
  /** @param {string | number} [before] */
  const fromServer = async (before) =>
    filter.note(await get("/api/me/history", { before, ...chosen }));
  const none = say(filter.isSet ? "filter-no-games" : "games-none-finished");
  filter.link(user ? "/api/me/export" : undefined);
  if (!HAS_SERVER) return showHistory(byId("finished"), fromDevice, none);
  await showHistory(byId("finished-here"), fromDevice, "");
  byId("here").hidden = !byId("finished-here").querySelector("li");
  if (user) await showHistory(byId("finished"), fromServer, none);
  else await showGames(byId("finished"), [], visitor === NO_SERVER ? say("games-offline") : none);
}

/** @type {Promise<void> | undefined} */
let listing;
let isStale = false;

/** Many changes in a row, as in an import, are listed together. */
function showFinished() {
  isStale = true;
  listing ??= (async () => {
    while (isStale) {
      isStale = false;
      await attempt(listFinished);
    }
    listing = undefined;
  })();
  return listing;
}

site.addEventListener("mine", () => attempt(show));
site.addEventListener("user", () => {
  inPlay = undefined;
  attempt(show);
});
storeEvents.addEventListener("change", (event) => {
  const isMove = site.games.some(({ id }) => id === changedId(event));
  if (!isMove) showFinished();
});
site.start();
showDevice();
session()
  .then(({ user }) => (user ? undefined : show()))
  .catch(failPage);
