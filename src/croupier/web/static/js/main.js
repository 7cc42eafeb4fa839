import { render } from "../vendor/lit-html.js";
import { Refused, call, keepToken, reasonOf, token } from "./api.js";
import { loadSite } from "./catalogue.js";
import { listenForControls } from "./controls.js";
import { afterPageDrawn, turnPage } from "./place.js";
import { enter } from "./session.js";
import { onChange, set, state } from "./store.js";
import { afterGameDrawn, leaveGamePage, openGamePage } from "./views/game.js";
import { openDialogs } from "./views/parts.js";
import { afterScreenDrawn } from "./views/screen.js";
import { shell } from "./views/shell.js";
import { welcome } from "./views/welcome.js";

const RETRY_MS = 2000;

function draw() {
  render(state.account ? shell() : welcome(), document.body);
  afterPageDrawn();
  afterGameDrawn();
  openDialogs();
  afterScreenDrawn();
  const game = state.route.page === "play" && state.details.get(state.route.id);
  const title = game ? `${game.name} · Croupier` : "Croupier";
  if (document.title !== title) document.title = title;
}

function route() {
  const [, page = "", id = ""] = location.hash.split("/");
  const before = state.route;
  set({ route: { page: page || "lobby", id }, menuOpen: false });
  if (before.page === "play" && before.id !== id) leaveGamePage(before.id);
  if (page === "play" && state.account) openGamePage(id);
  turnPage(before, state.route);
}

/** A one-time link signs this browser in, and is taken out of the address at once. */
async function followLink() {
  const code = /^#link=(.+)/.exec(location.hash)?.[1];
  if (!code) return;
  history.replaceState(null, "", "/");
  try {
    keepToken((await call("/links", { code })).token);
  } catch (error) {
    state.notice = reasonOf(error);
  }
}

async function start() {
  try {
    await loadSite();
    await followLink();
    if (token && !state.notice) await enter();
  } catch (error) {
    if (error instanceof Refused && error.code === "offline") return void setTimeout(start, RETRY_MS);
    if (error instanceof Refused && error.code === "not-signed-in") keepToken("");
    else state.notice = reasonOf(error);
  }
  onChange(draw);
  addEventListener("hashchange", () => (location.hash.startsWith("#link=") ? location.reload() : route()));
  listenForControls();
  route();
}

start();
