// The stake field: money with half, double and max, or things from the bag.
import { html, nothing } from "../../vendor/lit-html.js";
import { state } from "../store.js";
import { amount, number, t, withPoint } from "../words.js";
import { outOfMoney } from "./broke.js";
import { enterValue, formOf } from "./options.js";

/** @type {Record<string, number>} */
const SHORT = { k: 1e3, m: 1e6, b: 1e9 };

/** @param {GameDetails} game */
function limitsOf(game) {
  return game.limits.find(({ currency }) => currency === formOf(game).currency) ?? game.limits[0];
}

export const items = () => state.things.filter((thing) => thing.kind === "item" && !thing.id.startsWith("croupier:"));

/** @param {GameDetails} game */
function thingOf(game) {
  return items().find(({ asset }) => asset === formOf(game).item) ?? items()[0];
}

/** @param {GameDetails} game */
function rangeOf(game) {
  const { currency, minimum, maximum, decimals } = limitsOf(game);
  const held = currency ? state.status?.balances[currency] : thingOf(game)?.count;
  const high = Math.min(Number(held ?? 0), Number(maximum ?? Infinity));
  return { low: Number(minimum), high, decimals };
}

/** @param {GameDetails} game */
function typedStake(game) {
  return formOf(game).stake ?? String(rangeOf(game).low);
}

/** The words of a command line that give the stake. @param {GameDetails} game */
export function stakeWords(game) {
  const stake = withPoint(typedStake(game).replace(/\s/g, ""));
  if (game.stake === "item") return [thingOf(game)?.id ?? "", stake];
  return game.limits.length > 1 ? [limitsOf(game).currency, stake] : [stake];
}

/** Only for the buttons beside the field: the house reads what is finally typed. @param {GameDetails} game @param {number} factor */
function scale(game, factor) {
  const { low, high, decimals } = rangeOf(game);
  const [, digits = "", short = ""] =
    /^([\d.]+)([kmb]?)$/.exec(withPoint(typedStake(game)).toLowerCase().replaceAll(",", "")) ?? [];
  const wanted = (Number(digits) * (SHORT[short] ?? 1) || low) * factor;
  const units = Math.floor(Math.max(low, Math.min(high, wanted)) * 10 ** decimals + 1e-6);
  enterValue(game, "stake", (units / 10 ** decimals).toFixed(decimals).replace(/\.0+$/, ""));
}

/** @param {GameDetails} game @param {string} name @param {string[][]} choices value and label @param {string | undefined} current */
const menu = (game, name, choices, current) =>
  html`<div class="field">
    <label for=${name}>${t(`stake.${name}`)}</label>
    <select
      id=${name}
      @change=${(/** @type {Event} */ event) => enterValue(game, name, /** @type {HTMLSelectElement} */ (event.target).value)}
    >
      ${choices.map(([value, label]) => html`<option value=${value} .selected=${value === current}>${label}</option>`)}
    </select>
  </div>`;

/** @param {GameDetails} game */
function source(game) {
  if (game.stake === "item") {
    const choices = items().map(({ asset, name, count }) => [asset, `${name} × ${number(count)}`]);
    return menu(game, "item", choices, thingOf(game).asset);
  }
  const choices = game.limits.map(({ currency }) => [currency, state.site.currencies[currency] ?? currency]);
  return choices.length > 1 ? menu(game, "currency", choices, limitsOf(game).currency) : nothing;
}

/** @param {GameDetails} game */
export function stakeField(game) {
  const limits = limitsOf(game);
  const bounds = { low: amount(limits.minimum), high: amount(limits.maximum ?? "0") };
  const token = Object.keys(state.status?.balances ?? {}).indexOf(limits.currency);
  const typed = (/** @type {Event} */ event) =>
    enterValue(game, "stake", /** @type {HTMLInputElement} */ (event.target).value);
  const isShort = limits.currency && state.status && rangeOf(game).high < rangeOf(game).low;
  return html`${isShort ? outOfMoney(game, limits.currency) : nothing} ${source(game)}
    <div class="field">
      <label for="stake"
        ><span>${t("stake.label")}</span><span>${t(limits.maximum ? "stake.range" : "stake.from", bounds)}</span></label
      >
      <div class="joined">
        ${token < 0 ? nothing : html`<i class="token token-${token % 3}"></i>`}
        <input id="stake" inputmode="decimal" autocomplete="off" required .value=${typedStake(game)} @input=${typed} />
        <button type="button" title=${t("stake.half")} @click=${() => scale(game, 0.5)}>½</button>
        <button type="button" title=${t("stake.double")} @click=${() => scale(game, 2)}>2×</button>
        <button type="button" @click=${() => scale(game, Infinity)}>${t("stake.max")}</button>
      </div>
    </div>`;
}
