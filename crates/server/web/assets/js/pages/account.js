import { post, session } from "../lib/api.js";
import { byId, fill, set } from "../lib/dom.js";
import { site } from "../lib/site.js";
import { ask, attempt, explain, failPage, toast } from "../lib/tell.js";

/**
 * Sends a form with `action`, and shows its refusal in the form.
 * @param {string} id
 * @param {(fields: Record<string, string>, form: HTMLFormElement) => Promise<unknown>} action
 */
function onSubmit(id, action) {
  const form = byId(id, HTMLFormElement);
  const [problem, submit] = form.querySelectorAll(".problem, button");
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const fields = [...new FormData(form)].map(([name, value]) => [name, `${value}`]);
    fill(problem);
    set(submit, { disabled: true });
    await action(Object.fromEntries(fields), form).catch((error) => fill(problem, explain(error)));
    set(submit, { disabled: false });
  });
}

/** Goes back to the game that asked for an account, if one did. */
function proceed() {
  const then = new URLSearchParams(location.search).get("then") ?? "";
  location.assign(/^\/game\/[\w-]+$/.test(then) ? then : "/games");
}

onSubmit("login", ({ name, password }) => post("/api/login", {}, { name, password }).then(proceed));
onSubmit("register", ({ name, password }) =>
  post("/api/register", {}, { name, password }).then(proceed),
);
onSubmit("password", async (fields, form) => {
  await post("/api/me/password", {}, { old: fields.old, new: fields.new });
  form.reset();
  toast("Your password is changed, and your other devices are logged out.");
});
onSubmit("delete", async ({ password }) => {
  const sure = await ask({
    title: "Delete your account?",
    text: "This cannot be undone.",
    yes: "Delete it",
    no: "Keep it",
  });
  if (!sure) return;
  await post("/api/me/delete", {}, { password });
  location.assign("/");
});
set(byId("logout"), {
  onclick: () => attempt(() => post("/api/logout").then(() => location.assign("/"))),
});

async function show() {
  const { user } = await session();
  byId(user?.account ? "member" : "visitor").hidden = false;
  byId("data").hidden = !user;
  if (user?.account) {
    fill(byId("heading"), user.name);
    set(byId("profile"), { href: `/player/${encodeURIComponent(user.name)}` });
  } else {
    byId("delete").querySelector("label")?.remove();
  }
}

site.start();
show().catch(failPage);
