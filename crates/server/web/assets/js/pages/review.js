import { byId, fill } from "../lib/dom.js";
import { drawPrompt } from "../lib/prompt.js";
import { site } from "../lib/site.js";
import { failPage } from "../lib/tell.js";
import { count, gameName } from "../lib/words.js";
import { Reviewer } from "../review/reviewer.js";
import { Subject } from "../review/subject.js";

async function open() {
  drawPrompt({ title: "Reviewing…", detail: "Waiting for the engine." });
  const subject = await Subject.open();
  /** @type {Reviewer | undefined} */
  let reviewer;
  let due = false;
  // A stored review arrives all at once, and is drawn once.
  subject.addEventListener("change", () => {
    if (due) return;
    due = true;
    requestAnimationFrame(() => {
      due = false;
      fill(byId("about"), `${gameName(subject.rules.rules)} · ${count(subject.total, "move")}`);
      reviewer ??= new Reviewer(subject);
      reviewer.update();
    });
  });
  await subject.fetch();
}

site.start();
open().catch(failPage);
