import { html, nothing } from "../../vendor/lit-html.js";
import { state } from "../store.js";
import { amount, number, percent } from "../words.js";
import { bandChart, flowChart, shareRange, supplyChart } from "./charts.js";
import { say } from "./desk.js";
import { PERIODS, card, headings, table, tabs, warningList } from "./parts.js";

/** @param {Admin.GameBooks} game */
const gameRow = (game) => [
  html`<b>${game.name}</b> <span class="pill is-${game.verdict}">${say(`verdict.${game.verdict}`)}</span>`,
  number(game.rounds),
  amount(game.staked),
  amount(game.paid),
  game.real === null ? nothing : html`<b>${percent(game.real)}</b>`,
  game.band ? shareRange(game.band.expected_low, game.band.expected_high) : nothing,
  bandChart(game),
];

/** @param {Admin.Overview} data */
function draw(data, period = "day") {
  const figures = [
    [say("staked"), amount(data.staked)],
    [say("paid"), amount(data.paid)],
    [say("kept"), amount(data.kept)],
    [say("supply"), amount(data.supply[data.supply.length - 1].amount)],
    [say("rounds"), number(data.rounds)],
    [say("present"), number(data.present)],
  ];
  const legend = html`<p class="legend"><i class="staked"></i>${say("staked")}<i class="paid"></i>${say("paid")}</p>`;
  const columns = headings("game", "rounds", "staked", "paid", "real", "expected", "band");
  return html`<div class="controls">
      ${tabs(
        PERIODS.map((id) => [say(`periods.${id}`), `#/overview/${id}/${data.currency}`, id === period]),
        say("period"),
      )}
      ${tabs(
        Object.entries(state.site.currencies).map(([id, name]) => [
          name,
          `#/overview/${period}/${id}`,
          id === data.currency,
        ]),
        say("currency"),
      )}
    </div>
    ${warningList(data.warnings)}
    <dl class="figures">
      ${figures.map(
        ([label, value]) =>
          html`<div>
            <dt>${label}</dt>
            <dd>${value}</dd>
          </div>`,
      )}
    </dl>
    <div class="pair">${card(say("flow"), flowChart(data), legend)} ${card(say("supply"), supplyChart(data))}</div>
    ${card(say("returns"), [
      html`<p class="small">${say("returns-detail")}</p>`,
      table(columns, data.games.map(gameRow), [1, 2, 3, 4, 5]),
    ])}`;
}

/** @type {Admin.Page} */
export const overview = {
  path: (period = "day", currency = "") => `/overview?period=${period}&currency=${currency}`,
  draw,
  everyMs: 30_000,
};
