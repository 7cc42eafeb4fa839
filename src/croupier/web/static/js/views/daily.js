import { html, nothing } from "../../vendor/lit-html.js";
import { may, run } from "../session.js";
import { changed, state } from "../store.js";
import { locale, t } from "../words.js";
import { icon } from "./parts.js";

const DAY_MS = 86_400_000;

let timer = 0;

/** Whether /daily gives this player anything, or any of that currency. @param {string} [currency] */
export function hasDaily(currency) {
  const given = state.account?.daily.currencies ?? [];
  return may("/daily") && (currency ? given.includes(currency) : given.length > 0);
}

/** The button for the daily bonus, or else when it comes. @param {string} [currency] */
export function dailyBonus(currency) {
  if (!hasDaily(currency)) return nothing;
  const waitMs = state.dailyMs - Date.now();
  if (waitMs <= 0) {
    const claim = () => run("/daily");
    return html`<button type="button" class="button is-gold" @click=${claim}>${icon("gift")}${t("nav.daily")}</button>`;
  }
  clearTimeout(timer);
  timer = window.setTimeout(changed, Math.min(waitMs, DAY_MS));
  const time = new Date(state.dailyMs).toLocaleString(locale(), {
    ...(waitMs > 6 * DAY_MS ? { month: "short", day: "numeric" } : { weekday: "short" }),
    hour: "numeric",
    minute: "2-digit",
  });
  return html`<span class="next-bonus">${icon("gift")}${t("lobby.next-bonus", { time })}</span>`;
}
