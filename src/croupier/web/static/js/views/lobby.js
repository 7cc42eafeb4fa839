// The lobby: its greeting, its search, and the shelves of games.
import { html, nothing } from "../../vendor/lit-html.js";
import { assume, lobbyNews } from "../lobby-news.js";
import { find } from "../search.js";
import { may, runUnasked } from "../session.js";
import { changed, state } from "../store.js";
import { t } from "../words.js";
import { passwordOffer } from "./account.js";
import { dailyBonus, playableLink, refill } from "./daily.js";
import { enterValue } from "./options.js";
import { announcements } from "./events.js";
import { icon, picture, returnFigure } from "./parts.js";
import { gameName, whoIsHere } from "./people.js";
import { waitingForYou } from "./waiting.js";

/** Each family with its icon. */
export const FAMILIES = [
  ["casino", "dices"],
  ["arcade", "gamepad-2"],
  ["tabletop", "swords"],
];

let search = "";

export const onlyTabletop = () => state.games.length > 0 && state.games.every(({ family }) => family === "tabletop");

/** @param {Game} game @param {number} rtp */
export function returnText(game, rtp) {
  return t(game.rtp_at_most ? "lobby.return-at-most" : "lobby.return", { percent: returnFigure(rtp, game) });
}

/** @param {Game} game */
function badge(game) {
  if (game.rtp !== null) return returnText(game, game.rtp);
  return game.seating === "match" ? t("lobby.versus") : game.family === "arcade" ? t("lobby.prizes") : "";
}

/** A game has a card for each of its variants, or else one of its own. @param {Game} game @returns {LobbyCard[]} */
export const cardsOf = (game) =>
  game.variants.length ? game.variants.map((variant) => ({ ...game, ...variant })) : [game];

/** @param {LobbyCard} game */
const addressOf = ({ id, value }) => `#/play/${id}${value ? `/${encodeURIComponent(value)}` : ""}`;

/** A variant's address fills in the game's form. @param {string} address */
export function chooseVariant(address) {
  const game = state.games.flatMap(cardsOf).find((each) => addressOf(each) === address);
  if (!game?.value) return;
  enterValue(game, `option.${game.option}`, game.value);
  // From here on the form decides, so a reload keeps what the player has picked since.
  history.replaceState(null, "", `#/play/${game.id}`);
}

/** What the house calls a card. @param {LobbyCard} game */
const keyOf = ({ id, value }) => (value ? `${id}:${value}` : id);

/** @param {LobbyCard} game @param {string[]} favourites */
function star(game, favourites) {
  if (!may("/favourite")) return nothing;
  const [key, label] = [keyOf(game), t("lobby.favourite", { game: game.name })];
  const isOn = favourites.includes(key);
  const flip = () => {
    assume({ favourites: isOn ? favourites.filter((each) => each !== key) : [key, ...favourites] });
    runUnasked(`/favourite ${key} ${isOn ? "off" : "on"}`);
  };
  return html`<button
    class="star"
    aria-pressed=${isOn}
    aria-label=${label}
    title=${label}
    ?disabled=${!state.online}
    @click=${flip}
  >
    ${icon("star")}
  </button>`;
}

/** @param {LobbyCard} game @param {string[]} favourites */
const card = (game, favourites) =>
  html`<li>
    <a class="card" href=${addressOf(game)} title=${game.tagline} .style=${`--accent: ${game.accent}`}>
      <span class="card-cover">${picture(game.cover ?? `${game.id}/cover`)}</span>
      ${["live", "table"].includes(game.seating) ? html`<em>${t("lobby.live")}</em>` : nothing}
      <b>${game.name}</b><small>${badge(game)}</small>
    </a>
    ${star(game, favourites)}
  </li>`;

/** @param {LobbyCard[]} cards */
export function cardList(cards) {
  const { favourites } = lobbyNews();
  return html`<ul class="cards">
    ${cards.map((game) => card(game, favourites))}
  </ul>`;
}

/** One row of the player's own games. @param {"favourites" | "recent"} list @param {string} name its icon @param {LobbyCard[]} offered */
function shortlist(list, name, offered) {
  const cards = lobbyNews()[list].flatMap((key) => offered.find((game) => keyOf(game) === key) ?? []);
  if (!cards.length) return nothing;
  return html`<section class="family shortlist ${list}">
    <div class="family-top"><h2>${icon(name)}${t(`lobby.${list}`)}</h2></div>
    ${cardList(cards)}
  </section>`;
}

/** @param {LobbyCard[]} cards */
function found(cards) {
  const namesOf = (/** @type {LobbyCard} */ { id, name, command }) => [name, id, command, gameName(id)];
  const aboutOf = (/** @type {LobbyCard} */ { tagline, shelf, family }) =>
    [tagline, state.site.texts[`shelf.${shelf}`], t(`family.${family}`)].join(" ");
  return find(search, cards, namesOf, aboutOf);
}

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

/** @param {string[]} family @param {LobbyCard[]} cards @param {boolean} alone whether it has the page to itself */
function section([family, name], cards, alone) {
  const games = cards.filter((game) => game.family === family);
  if (!games.length) return nothing;
  const rows = shelves(games);
  const shelf = (/** @type {[string, Game[]]} */ [id, shelved]) =>
    html`<div class="shelf">
      <h3>${state.site.texts[`shelf.${id}`] ?? (id || t("shelf.more"))}</h3>
      ${cardList(shelved)}
    </div>`;
  return html`<section class="family ${family}">
    <div class="family-top">
      <h2>${icon(name)}${t(`family.${family}`)}</h2>
      <p>${t(`family.${family}-about`)}</p>
    </div>
    ${alone && rows.length > 1 ? rows.map(shelf) : cardList(rows.flatMap(([, shelved]) => shelved))}
  </section>`;
}

function hero() {
  const hasRunOut = lobbyNews().has_run_out;
  const featured = FAMILIES.flatMap(([family]) => {
    const games = state.games.filter((game) => game.family === family);
    return games[new Date().getDate() % games.length] ?? [];
  });
  return html`<div class="hero">
    <div>
      <h1>${t("lobby.greeting", { name: state.account?.name ?? "" })}</h1>
      <p>${t(hasRunOut ? "playable.run-out" : onlyTabletop() ? "lobby.pitch-tabletop" : "lobby.pitch")}</p>
      <div class="gifts">${hasRunOut ? [refill(), dailyBonus(), playableLink()] : dailyBonus()}</div>
    </div>
    <div class="fan">${featured.map((game) => picture(`${game.id}/cover`))}</div>
  </div>`;
}

/** @param {string} typed */
function searchFor(typed) {
  search = typed;
  changed();
}

/** Enter opens the only game found. Among several it goes to the first, which puts a phone's keyboard away. @param {KeyboardEvent} event */
function enterResults({ key, isComposing }) {
  if (key !== "Enter" || isComposing || !search.trim()) return;
  const [first, second] = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".lobby .card"));
  first?.focus();
  if (!second) first?.click();
}

/** @param {string} page a family, or anything else for all of them */
export function lobby(page) {
  const only = FAMILIES.filter(([family]) => family === page);
  const offered = state.games.filter(({ family }) => !only.length || family === page).flatMap(cardsOf);
  // A search looks in every family, whichever tab is open.
  const isSearching = Boolean(search.trim());
  const cards = isSearching ? found(state.games.flatMap(cardsOf)) : offered;
  const sections = FAMILIES.map((family) => section(family, cards, only.length > 0 && !isSearching));
  const shortlists = [shortlist("favourites", "star", offered), shortlist("recent", "history", offered)];
  const tab = (/** @type {string} */ to, /** @type {string} */ label) =>
    html`<a href="#/${to}" aria-current=${page === to ? "page" : nothing} @click=${() => searchFor("")}>${label}</a>`;
  return html`<div class="lobby">
    ${only.length ? html`<h1 class="unseen">${t("nav.lobby")}</h1>` : hero()}
    ${waitingForYou(!only.length || page === "tabletop")} ${passwordOffer()} ${announcements()} ${whoIsHere()}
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
          @input=${(/** @type {{ target: HTMLInputElement }} */ { target }) => searchFor(target.value)}
          @keydown=${enterResults}
        />
      </label>
    </div>
    ${isSearching ? nothing : shortlists}
    ${sections.every((drawn) => drawn === nothing) ? html`<p class="empty">${t("lobby.none")}</p>` : sections}
    <p class="small fine">${t("play-money")} ${t("not-mojang")}</p>
  </div>`;
}
