import { becomeSomeone, describeRules, post } from "../lib/api.js";
import { byId, fill, html } from "../lib/dom.js";
import { drawShowpieces, picture } from "../lib/pictures.js";
import { site } from "../lib/site.js";
import { recall, remember } from "../lib/storage.js";
import { attempt, explain } from "../lib/tell.js";
import { clockName } from "../lib/words.js";
import { Draft } from "../setup/draft.js";
import { countFields, optionFields, seatFields } from "../setup/fields.js";
import { USUAL_LEVEL } from "../setup/levels.js";
import { CLOCKS, isStar } from "../setup/options.js";

const form = byId("setup", HTMLFormElement);
const start = byId("start", HTMLButtonElement);
const asked = new URLSearchParams(location.search);

/** The choices that the address asks for, and the name and level used last time. */
function firstDraft() {
  const { name = "", level = USUAL_LEVEL } = recall("setup") ?? {};
  const game = isStar(asked.get("game") ?? "") ? "chinese-checkers" : "halma";
  const kind = /** @type {const} */ (["me", "open"]).find((kind) => kind === asked.get("with"));
  const invite = asked.get("invite");
  return new Draft(
    game,
    { name },
    invite ? { kind: "invite", name: invite } : { kind: kind ?? "computer", level },
  );
}

const draft = firstDraft();
let previewed = "";

async function showRules() {
  const colours = Object.fromEntries(
    draft.clockwise.map(({ colour }, index) => ["abcdef"[index], colour]),
  );
  const key = JSON.stringify([draft.rules(true), colours]);
  if (key === previewed) return;
  previewed = key;
  const [{ deadline }, board] = await Promise.all([
    describeRules(draft.rules(true)),
    picture(draft.rules(true), { colours }),
  ]);
  if (key !== previewed) return;
  fill(byId("preview"), board.element);
  fill(byId("deadline-name"), `The ${deadline}-move rule`);
  fill(
    byId("deadline-help"),
    `Your home must be empty after ${deadline} moves, or you lose. It stops anyone from blocking the game.`,
  );
}

function show() {
  const focused = document.activeElement?.id ?? "";
  fill(byId("counts"), countFields(draft));
  fill(byId("seats"), seatFields(draft));
  fill(byId("options"), optionFields(draft));
  document.getElementById(focused)?.focus();
  byId("deadline-row").hidden = byId("timing").hidden = draft.seats.length === 1;
  byId("online").hidden = !draft.online;
  fill(start, draft.online ? "Create the game" : "Start the game");
  fill(byId("problem"));
  attempt(showRules);
}

async function create() {
  await becomeSomeone();
  const { id } = await post(
    "/api/games",
    {},
    {
      rules: draft.rules(),
      seats: draft.requestSeats(),
      order: form.order.value,
      clock: draft.seats.length > 1 ? CLOCKS[form.clock.value] : undefined,
      public: draft.online && form.public.checked,
      rated: draft.online && form.rated.checked,
    },
  );
  const name = draft.seats.find(({ kind }) => kind === "me")?.name;
  const level = draft.seats.find(({ kind }) => kind === "computer")?.level;
  remember("setup", { ...recall("setup"), name, ...(level && { level }) });
  location.assign(`/game/${id}`);
}

form.addEventListener("change", () => {
  if (form.game.value !== draft.game) draft.setGame(form.game.value);
  draft.deadline = form.deadline.checked;
  show();
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  start.disabled = true;
  create().catch((error) => {
    fill(byId("problem"), explain(error));
    start.disabled = false;
  });
});
// It is disabled until this script has run, and the Back button may bring the page back as it was left.
addEventListener("pageshow", () => {
  start.disabled = false;
});

fill(
  form.clock,
  html("option", { value: "" }, clockName(null)),
  CLOCKS.map((clock, index) => html("option", { value: index }, clockName(clock))),
);
form.game.value = draft.game;
form.deadline.checked = draft.deadline;
form.public.checked = asked.has("public");
site.start();
show();
attempt(drawShowpieces);
