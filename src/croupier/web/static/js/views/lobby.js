import { html, nothing } from "../../vendor/lit-html.js";
import { changed, state } from "../store.js";
import { percent, t } from "../words.js";
import { dailyBonus } from "./daily.js";
import { icon, picture } from "./parts.js";

/** Each family with its icon. */
export const FAMILIES = [
  ["casino", "dices"],
  ["arcade", "gamepad-2"],
  ["tabletop", "swords"],
];

let search = "";

/** @param {Game} game */
function badge(game) {
  if (game.rtp !== null) return t("lobby.return", { percent: percent(game.rtp) });
  return game.seating === "match" ? t("lobby.versus") : game.family === "arcade" ? t("lobby.prizes") : "";
}

/** @param {Game} game */
const card = (game) =>
  html`<li>
    <a class="card" href="#/play/${game.id}" title=${game.tagline} .style=${`--accent: ${game.accent}`}>
      ${picture(`${game.id}/cover`)}
      ${["live", "table"].includes(game.seating) ? html`<em>${t("lobby.live")}</em>` : nothing}
      <b>${game.name}</b><small>${badge(game)}</small>
    </a>
  </li>`;

/** Shelves stand in the order of their names in the language file. @param {Game[]} games */
function shelves(games) {
  /** @type {Map<string, Game[]>} */
  const found = new Map();
  for (const game of games) found.set(game.shelf, [...(found.get(game.shelf) ?? []), game]);
  const order = Object.keys(state.site.texts);
  const place = (/** @type {string} */ shelf) =>
    order.includes(`shelf.${shelf}`) ? order.indexOf(`shelf.${shelf}`) : order.length;
  return [...found].sort(([one], [other]) => place(one) - place(other));
}

/** @param {string[]} family @param {boolean} alone whether it has the page to itself */
function section([family, name], alone) {
  const wanted = search.trim().toLocaleLowerCase();
  const games = state.games.filter(
    (game) => game.family === family && `${game.name} ${game.id}`.toLocaleLowerCase().includes(wanted),
  );
  if (!games.length) return nothing;
  const rows = shelves(games);
  const shelf = (/** @type {[string, Game[]]} */ [id, shelved]) =>
    html`<div class="shelf">
      <h3>${state.site.texts[`shelf.${id}`] ?? (id || t("shelf.more"))}</h3>
      <ul class="cards">
        ${shelved.map(card)}
      </ul>
    </div>`;
  return html`<section class="family ${family}">
    <div class="family-top">
      <h2>${icon(name)}${t(`family.${family}`)}</h2>
      <p>${t(`family.${family}-about`)}</p>
    </div>
    ${
      alone && rows.length > 1
        ? rows.map(shelf)
        : html`<ul class="cards">
            ${rows.flatMap(([, shelved]) => shelved).map(card)}
          </ul>`
    }
  </section>`;
}

function hero() {
  const featured = FAMILIES.flatMap(([family]) => {
    const games = state.games.filter((game) => game.family === family);
    return games[new Date().getDate() % games.length] ?? [];
  });
  return html`<div class="hero">
    <div>
      <h1>${t("lobby.greeting", { name: state.account?.name ?? "" })}</h1>
      <p>${t("lobby.pitch")}</p>
      ${dailyBonus()}
    </div>
    <div class="fan">${featured.map((game) => picture(`${game.id}/cover`))}</div>
  </div>`;
}

/** @param {Event} event */
function searched(event) {
  search = /** @type {HTMLInputElement} */ (event.target).value;
  changed();
}

/** @param {string} page a family, or anything else for all of them */
export function lobby(page) {
  const only = FAMILIES.filter(([family]) => family === page);
  const sections = (only.length ? only : FAMILIES).map((family) => section(family, only.length > 0));
  const tab = (/** @type {string} */ to, /** @type {string} */ label) =>
    html`<a href="#/${to}" aria-current=${page === to ? "page" : nothing}>${label}</a>`;
  return html`<div class="lobby">
    ${only.length ? html`<h1 class="unseen">${t("nav.lobby")}</h1>` : hero()}
    <div class="finder">
      <div class="tabs">
        ${tab("lobby", t("lobby.all"))}
        ${FAMILIES.map(([family]) => (state.games.some((game) => game.family === family) ? tab(family, t(`family.${family}`)) : nothing))}
      </div>
      <label class="search">
        ${icon("search")}
        <input
          type="search"
          aria-label=${t("lobby.search")}
          placeholder=${t("lobby.search")}
          .value=${search}
          @input=${searched}
        />
      </label>
    </div>
    ${sections.every((drawn) => drawn === nothing) ? html`<p class="empty">${t("lobby.none")}</p>` : sections}
    <p class="small fine">${t("play-money")} ${t("not-mojang")}</p>
  </div>`;
}
