import { html, nothing } from "../../vendor/lit-html.js";
import { call, keepToken, reasonOf, token } from "../api.js";
import { enter } from "../session.js";
import { set, state } from "../store.js";
import { t } from "../words.js";
import { picture, submitted } from "./parts.js";
import { isAwaitingCode, whisperForm } from "./whisper.js";

const COVERS_SHOWN = 24;

/** @param {FormData} data */
async function signUp(data) {
  try {
    keepToken((await call("/guests", { name: String(data.get("name")).trim() })).token);
    await enter();
    dispatchEvent(new Event("hashchange"));
  } catch (error) {
    set({ notice: reasonOf(error) });
  }
}

const nameForm = () =>
  html`<form @submit=${submitted(signUp)}>
    <label for="name">${t(state.site.whispers ? "whisper.guest" : "welcome.name")}</label>
    <input
      id="name"
      name="name"
      required
      ?autofocus=${!state.site.whispers}
      autocomplete="nickname"
      maxlength="16"
      spellcheck="false"
    />
    <button class="button ${state.site.whispers ? "" : "is-accent"}">${t("welcome.enter")}</button>
  </form>`;

export function welcome() {
  const back = html`<a class="button is-accent" href="/">${t("welcome.back")}</a>`;
  return html`<main class="welcome">
    <div class="wall">${state.games.slice(0, COVERS_SHOWN).map((game) => picture(`${game.id}/cover`))}</div>
    <div class="door">
      <img src="/static/logo.svg" alt="" width="72" height="72" />
      <h1>Croupier</h1>
      <p>${t("welcome.pitch")}</p>
      ${state.notice ? html`<p class="problem" role="alert">${state.notice}</p>` : nothing}
      ${token ? back : state.site.whispers ? whisperForm() : nothing}
      ${!token && state.site.guests && !isAwaitingCode() ? nameForm() : nothing}
      <p class="small">${t(state.site.guests ? "welcome.minecraft" : "welcome.no-guests")}</p>
      <p class="small">${t("play-money")}</p>
    </div>
  </main>`;
}
