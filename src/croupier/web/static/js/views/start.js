// The form that starts a round. It only writes a command line, as a player could.
import { html, nothing } from "../../vendor/lit-html.js";
import { run } from "../session.js";
import { t } from "../words.js";
import { outOfItems } from "./broke.js";
import { chosenOptions, optionFields } from "./options.js";
import { icon, submitted } from "./parts.js";
import { items, stakeField, stakeWords } from "./stake.js";

let lastLine = "";

/** @param {...string} words */
const lineOf = (...words) => words.filter(Boolean).join(" ");

/** @param {GameDetails} game */
const practiceButton = (game) =>
  html`<button class="button" @click=${() => run(`${game.command} practice`)}>
    ${icon("gamepad-2")}${t("match.practice")}
  </button>`;

/** @param {GameDetails} game */
const hallMatchForm = (game) =>
  html`<div class="buttons led">
    <button class="button is-accent" @click=${() => run(game.command)}>${t("match.tables")}</button>
    ${practiceButton(game)}
  </div>`;

/** @param {GameDetails} game */
function matchForm(game) {
  const create = () => run(lineOf(game.command, "create", ...stakeWords(game)));
  const duel = (/** @type {FormData} */ data) =>
    run(lineOf(game.command, "duel", String(data.get("rivals")).trim(), ...stakeWords(game)));
  return html`<form class="start match" @submit=${submitted(create)}>
      ${stakeField(game)}
      <button class="button is-accent">${t("match.create")}</button>
    </form>
    <form class="field" @submit=${submitted(duel)}>
      <label for="rivals">${t("match.duel")}</label>
      <div class="joined">
        <input id="rivals" name="rivals" required autocomplete="off" placeholder=${t("match.name")} />
        <button>${t("match.invite")}</button>
      </div>
    </form>
    <div class="buttons">
      ${practiceButton(game)}
      <button class="button" @click=${() => run(game.command)}>${icon("users")}${t("match.open")}</button>
    </div>`;
}

/** @param {GameDetails} game */
function tableForm(game) {
  return html`<div class="buttons led">
    <button class="button is-accent" @click=${() => run(`${game.command} join`)}>${t("match.sit")}</button>
    <button class="button" @click=${() => run(game.command)}>${icon("users")}${t("match.tables")}</button>
  </div>`;
}

/** @param {GameDetails} game @param {Round | null} round the one just played @param {boolean} held while its result is still being shown */
export function startForm(game, round, held) {
  if (game.seating === "match") return game.tables_only ? hallMatchForm(game) : matchForm(game);
  if (game.seating === "table") return tableForm(game);
  if (game.stake === "item" && !items().length) return outOfItems();
  const staked = game.stake !== "offered";
  const line = lineOf(game.command, ...(staked ? stakeWords(game) : []), ...Object.values(chosenOptions(game)));
  const start = () => held || run((lastLine = line));
  const label = !staked ? "stake.play" : round?.over && line === lastLine ? "stake.again" : "stake.bet";
  return html`<form class="start" @submit=${submitted(start)}>
    <button id="bet" class="button is-accent" aria-disabled=${held}>${t(label)}</button>
    ${staked ? stakeField(game) : nothing} ${optionFields(game)}
  </form>`;
}
