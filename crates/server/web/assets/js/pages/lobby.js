import { get } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { showGames } from "../lib/game-list.js";
import { site } from "../lib/site.js";
import { attempt } from "../lib/tell.js";

async function show() {
  const { open, playing } = await get("/api/lobby");
  await showGames(
    byId("open"),
    open,
    "Nobody is waiting just now. Offer a game, and it appears here.",
  );
  await showGames(byId("playing"), playing, "No public game is being played.");
}

// One after another, so that an old answer never replaces a newer one.
let shown = Promise.resolve();
site.addEventListener("lobby", () => {
  shown = shown.then(() => attempt(show));
});
site.start({ lobby: true });
