import { html, nothing, render } from "../../vendor/lit-html.js";
import { Refused, call, keepToken, reasonOf } from "../api.js";
import { onChange, set } from "../store.js";
import { dialog, icon, iconButton, openDialogs, submitted } from "../views/parts.js";
import { locale, t } from "../words.js";
import { change, desk, may, say, update } from "./desk.js";
import { find, player, round } from "./lookup.js";
import { overview } from "./overview.js";
import { tabs } from "./parts.js";
import { exporting, games, live, log, section } from "./running.js";

const RETRY_MS = 2000;
const PAGES = new Map(Object.entries({ overview, live, find, player, round, games, log, export: exporting, section }));
/** Each tab, and the permissions that open it. */
const TABS = [["overview"], ["live"], ["find", "players", "rounds"], ["games", "reload"], ["log"], ["export"]];

/** The code of an owner link that still waits for a name. */
let ownerCode = "";
let shown = { name: "", parts: /** @type {string[]} */ ([]) };
let fetches = 0;
let timer = 0;

/** @returns {[label: string, address: string][]} */
const ownTabs = () => [
  ...TABS.filter((things) => things.some(may)).map(
    ([name]) => /** @type {[string, string]} */ ([say(name), `#/${name}`]),
  ),
  ...Object.entries(desk.me?.sections ?? {}).map(
    ([id, title]) => /** @type {[string, string]} */ ([title, `#/section/${id}`]),
  ),
];

/** The page before stays on show until this one's data is here. */
async function refresh() {
  clearTimeout(timer);
  const address = PAGES.has(location.hash.split("/")[1]) ? location.hash : (ownTabs()[0]?.[1] ?? "#/overview");
  const [, name, ...parts] = address.split("/");
  const [page, fetch] = [PAGES.get(name), ++fetches];
  const isNew = String([name, ...parts]) !== String([shown.name, ...shown.parts]);
  let result;
  try {
    result = { data: page?.path ? await call(`/admin${page.path(...parts)}`) : {}, problem: "" };
  } catch (error) {
    result = { data: isNew ? null : desk.data, problem: reasonOf(error) };
  }
  if (fetch !== fetches) return;
  shown = { name, parts };
  update(result);
  if (isNew) scrollTo(0, 0);
  if (page?.everyMs) timer = setTimeout(() => document.hidden || refresh(), page.everyMs);
}

/** @param {Admin.Question} question */
function questionDialog({ title, detail, fields, yes, look, path, body, reasonOptional, problem }) {
  const close = () => update({ question: null });
  const send = (/** @type {FormData} */ data) => change(path, { ...body, ...Object.fromEntries(data) });
  const content = html`<form class="order" @submit=${submitted(send)}>
    ${detail && html`<p class="lead">${detail}</p>`} ${fields}
    <label>
      ${say("reason")}
      <input name="reason" maxlength="200" autocomplete="off" ?required=${!reasonOptional} ?autofocus=${!fields} />
    </label>
    ${problem && html`<p class="problem" role="alert">${problem}</p>`}
    <button class="button ${look === "lose" ? "is-lose" : "is-accent"}" aria-disabled=${desk.busy}>${yes}</button>
  </form>`;
  return dialog("narrow", title, close, content);
}

const problem = () => desk.problem && html`<p class="problem" role="alert">${desk.problem}</p>`;

function door() {
  const form = html`<form class="order" @submit=${submitted((data) => enter(String(data.get("name")).trim()))}>
    <label>${t("welcome.name")}<input name="name" required autofocus maxlength="16" spellcheck="false" /></label>
    <button class="button is-accent">${say("claim")}</button>
  </form>`;
  return html`<main class="gate block">
    <img src="/static/logo.svg" alt="" width="56" height="56" />
    <h1>${say(ownerCode ? "claim" : "title")}</h1>
    <p class="lead">${say(ownerCode ? "claim-detail" : "outsider")}</p>
    ${problem()} ${ownerCode ? form : html`<a class="button" href="/">${say("to-casino")}</a>`}
  </main>`;
}

function office() {
  const { name, parts } = shown;
  const here =
    name === "section" ? `#/section/${parts[0]}` : ["player", "round"].includes(name) ? "#/find" : `#/${name}`;
  const { outcome } = desk;
  return html`<header>
      <h1 class="brand"><img src="/static/logo.svg" alt="" />${say("title")}</h1>
      ${tabs(
        ownTabs().map(([label, address]) => [label, address, address === here]),
        say("title"),
      )}
      <a class="quiet" href="/">${icon("arrow-left")}${say("to-casino")}</a>
    </header>
    <main aria-busy=${desk.busy}>
      ${problem()} ${desk.data ? PAGES.get(name)?.draw(desk.data, ...parts) : nothing}
      <div class="outcome" role="status">
        ${
          outcome &&
          html`<div class=${outcome.bad ? "bad" : ""}>
            <p>${outcome.text}</p>
            ${iconButton("x", t("close"), () => update({ outcome: null }))}
          </div>`
        }
      </div>
      ${desk.question ? questionDialog(desk.question) : nothing}
    </main>`;
}

/** Uses the owner link, if there is one, and then comes in. */
async function enter(name = "") {
  try {
    if (ownerCode) {
      const { token } = await call("/admin/owner", { code: ownerCode, name });
      if (token) keepToken(token);
      ownerCode = "";
    }
    update({ me: await call("/admin/me"), problem: "" });
    await refresh();
  } catch (error) {
    const code = error instanceof Refused ? error.code : "";
    if (ownerCode && ["not-signed-in", "banned"].includes(code)) {
      keepToken("");
      return enter(name);
    }
    if (code === "bad-owner-link") ownerCode = "";
    update({ problem: ["name-needed", "not-signed-in", "no-permission"].includes(code) ? "" : reasonOf(error) });
  }
}

async function start() {
  try {
    const [site, texts] = await Promise.all([call("/site"), call("/admin/texts")]);
    for (const [key, text] of Object.entries(texts)) site.texts[`admin.${key}`] = text;
    set({ site });
  } catch {
    return void setTimeout(start, RETRY_MS);
  }
  document.documentElement.lang = locale();
  document.title = `${say("title")} · Croupier`;
  ownerCode = /^#owner=(.+)/.exec(location.hash)?.[1] ?? "";
  if (ownerCode) history.replaceState(null, "", location.pathname);
  await enter();
  onChange(() => {
    render(desk.me ? office() : door(), document.body);
    openDialogs();
  });
  update({ refresh });
  addEventListener("hashchange", () => {
    if (location.hash.startsWith("#owner=")) return location.reload();
    update({ outcome: null, question: null });
    if (desk.me) refresh();
  });
  document.addEventListener("visibilitychange", () => desk.me && !document.hidden && refresh());
}

start();
