// A game's page: the board, the panel beside it, and what there is to read below.
import { html, nothing } from "../../vendor/lit-html.js";
import { call, reasonOf } from "../api.js";
import { loadGame, loadHistory, quietly } from "../catalogue.js";
import { inkOn } from "../colour.js";
import { swipeBoard, touchBoard } from "../controls.js";
import { toast } from "../notices.js";
import { clocks } from "../scene/clock.js";
import { keepKeyboardInPlay } from "../scene/focus.js";
import { stage } from "../scene/stage.js";
import { arrived, go, may, play, run, runUnasked } from "../session.js";
import { changed, set, state } from "../store.js";
import { percent, t } from "../words.js";
import { about, showTab } from "./about.js";
import { boardSpots, chosenOptions } from "./options.js";
import { hasForm, panel, tickPanel } from "./panel.js";
import { icon, picture } from "./parts.js";

/** The board as it looks before a round, for the options that are chosen. */
const resting = { address: "", game: "", /** @type {Scene | null} */ scene: null };
/** @type {Set<string>} */
const loading = new Set();
/** What the form held when the last round ended. Changing an option after that clears the board for it. */
let optionsAtEnd = "";

stage.onMove = play;
stage.onFrame = tickPanel;

/** The round on this game's board: the player's own, else the one that they watch. @param {string} id */
function roundAt(id) {
  const { round, watching } = state.status ?? {};
  const own = round?.game === id && (round.shown || !round.over) ? round : null;
  return watching?.game === id && (!own || own.over) ? watching : own;
}

/** @param {string} id */
async function load(id) {
  if (loading.has(id)) return;
  loading.add(id);
  try {
    await loadGame(id);
  } catch (error) {
    toast(reasonOf(error), true);
    go("#/lobby");
  }
  loading.delete(id);
}

/** @param {string} id */
export async function openGamePage(id) {
  set({ history: [] });
  quietly(loadHistory(id));
  await Promise.all([load(id), arrived]);
  const game = state.details.get(id);
  const round = state.status?.round;
  const free = (!round || round.over || round.paused) && !roundAt(id);
  // Opening a cabinet costs nothing, so there is no need to ask.
  if (game?.stake === "offered" && game.seating === "solo" && !game.options.length && free && state.route.id === id)
    run(game.command);
  if (game?.seating === "live" && free && may("/watch") && state.route.id === id) runUnasked(`/watch ${id}`);
}

/** Walking away ends what costs nothing to end, and pauses what can wait. @param {string} id */
export function leaveGamePage(id) {
  const round = roundAt(id);
  const unpaid =
    round && !round.over && !round.paused && !Number(round.staked) && state.details.get(id)?.seating === "solo";
  const busyElsewhere = round !== state.status?.round && state.status?.round?.over === false;
  if (round && (round.seat === null || unpaid || round.pausable) && !busyElsewhere) runUnasked("/leave");
}

/** @param {GameDetails} game */
function restingScene(game) {
  const address = `/games/${game.id}/board?${new URLSearchParams(chosenOptions(game))}`;
  if (address !== resting.address) {
    resting.address = address;
    const arrived = (/** @type {{ scene: Scene | null }} */ { scene }) => {
      if (resting.address === address) Object.assign(resting, { game: game.id, scene });
      changed();
    };
    quietly(call(address).then(arrived));
  }
  return resting.game === game.id ? resting.scene : undefined;
}

/** @param {GameDetails} game @returns {import("../scene/stage.js").Showing | null | undefined} undefined while loading */
function showingOf(game) {
  const round = roundAt(game.id);
  const options = `${round?.id} ${JSON.stringify(chosenOptions(game))}`;
  if (!round?.over || !optionsAtEnd.startsWith(`${round.id} `)) optionsAtEnd = options;
  const cleared = round && options !== optionsAtEnd && game.seating === "solo" && restingScene(game);
  if (round && !cleared) {
    const clock = round === state.status?.round ? clocks.round : clocks.watching;
    return { id: round.scene_id || round.id, game, scene: round.scene, offers: round.offers, clock };
  }
  const scene = restingScene(game);
  return scene && { id: "", game, scene, offers: [], clock: clocks.still };
}

/** @type {import("../scene/stage.js").Showing | null | undefined} */
let showing = null;

export function afterGameDrawn() {
  if (!showing || !stage.element.isConnected) return;
  const starting =
    showing.scene.panel?.controls?.length && showing.offers.length && !document.activeElement?.closest("input, dialog");
  const fresh = showing.id !== stage.showing?.id || document.activeElement === document.body;
  stage.show(showing);
  if (starting && fresh) stage.element.focus({ preventScroll: true });
  else if (showing.id) keepKeyboardInPlay(stage.element, Boolean(roundAt(showing.game.id)?.over), Boolean(starting));
}

/** A board without a round points to the button that starts one, or presses it if that is free. @param {GameDetails} game @param {Event} event */
function pressedAtRest(game, { target }) {
  const button = /** @type {HTMLElement | null} */ (document.querySelector(".panel .is-accent"));
  if (game.stake === "offered") button?.click();
  else if (!(target instanceof Element && target.closest(".spots i")))
    button?.animate({ boxShadow: ["0 0 0 0 #fff", "0 0 0 14px #fff0"] }, 500);
}

/** @param {GameDetails} game @param {Round | null} round */
function board(game, round) {
  const { title } = state;
  const steered = game.real_time && showing?.offers.length;
  return html`<div
    class="board ${steered ? "steered" : ""}"
    @pointerdown=${touchBoard}
    @pointermove=${swipeBoard}
    @click=${showing?.id ? null : (/** @type {Event} */ event) => pressedAtRest(game, event)}
  >
    ${showing ? stage.element : showing === null ? html`<div class="poster">${picture(`${game.id}/cover`)}</div>` : nothing}
    ${showing && hasForm(game, round) ? boardSpots(game, showing.scene.height) : nothing}
    ${round?.paused ? html`<div class="title lasting"><b>${t("game.paused")}</b></div>` : nothing}
    ${title ? html`<div class="title" role="status"><b>${title.text}</b>${title.subtitle}</div>` : nothing}
  </div>`;
}

/** The return of the round on the board, or else of what the form would start. @param {GameDetails} game @param {Round | null} round */
function shownReturn(game, round) {
  if (showing?.id) return round?.rtp ?? null;
  const [first] = game.options;
  if (first?.type !== "choice") return game.rtp;
  const [picked, returns] = [chosenOptions(game)[first.name], game.figures?.options ?? {}];
  const isAlike = new Set(Object.values(returns).map((rtp) => percent(rtp))).size <= 1;
  return returns[picked] ?? (isAlike ? game.rtp : null);
}

/** @param {string} id */
export function gamePage(id) {
  const game = state.details.get(id);
  if (!game) {
    if (state.online) load(id);
    return html`<h1 class="unseen">${t("loading")}</h1>`;
  }
  const round = roundAt(id);
  showing = showingOf(game);
  const rtp = shownReturn(game, round);
  const colours = `--backdrop: ${game.backdrop}; --accent: ${game.accent}; --on-accent: ${inkOn(game.accent)}`;
  return html`<div class="game ${game.family}" data-game=${game.id} .style=${colours}>
    <div class="game-top">
      <a class="round" href="#/lobby" aria-label=${t("nav.lobby")}>${icon("arrow-left")}</a>
      <h1>${game.name}</h1>
      ${rtp === null ? nothing : html`<span class="pill">${t("lobby.return", { percent: percent(rtp) })}</span>`}
      <button class="quiet" aria-label=${t("about.rules")} @click=${() => showTab("rules", true)}>
        ${icon("book-open")}<span>${t("about.rules")}</span>
      </button>
      <button class="quiet" aria-label=${t("about.fairness")} @click=${() => showTab("fairness", true)}>
        ${icon("shield-check")}<span>${t("about.fairness")}</span>
      </button>
    </div>
    <div class="table">${board(game, round)} ${panel(game, round, showing?.scene.panel)}</div>
    ${about(game, round)}
  </div>`;
}
