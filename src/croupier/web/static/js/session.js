// The signed-in player's link to the house: statuses come in, and commands and moves go out.
import { Refused, call, dropToken, reasonOf, token } from "./api.js";
import { loadGame, loadHistory, loadSite, quietly } from "./catalogue.js";
import { hear, loadRecent } from "./chat-lines.js";
import { dismissOffers, nudge, showTitle, toast } from "./notices.js";
import { pressKind, rememberControls } from "./presses.js";
import { clocks } from "./scene/clock.js";
import { SIGNED_OUT, Socket } from "./socket.js";
import { EVENT_CHIPS, changed, set, state } from "./store.js";
import { isLastUsedTab, useThisTab } from "./tabs.js";
import { t } from "./words.js";

const CHAT_COVERS_PAGE = "(max-width: 1100px)";

/** @type {Socket | null} */
let socket = null;
/** Moves and lines that are on their way, so that a double click sends one. @type {Set<string>} */
const travelling = new Set();

/** The seed hashes that were on show before their rounds. @type {Set<string>} */
export const shownHashes = new Set();

/** How many commands that the page ran by itself are on their way. Their replies interrupt nobody. */
let unasked = 0;
let lastMeant = { round: "", move: "" };
let arrive = () => {};
/** Settles with the first status. @type {Promise<void>} */
export const arrived = new Promise((resolve) => (arrive = resolve));

export async function enter() {
  await loadAccount();
  set({ notice: "" });
  if (!document.hidden) useThisTab();
  socket = new Socket(token, { message: receive, presence, ended });
}

export async function loadAccount() {
  /** @type {Account} */
  const account = await call("/account");
  set({ account, accountMs: Date.now() });
}

/** The token is kept if the server cannot be told, so that a sign-out is never only for show. */
export async function signOut() {
  try {
    await call("/sessions/current", {}, "DELETE");
  } catch (error) {
    if (!(error instanceof Refused && error.code === "not-signed-in")) return toast(reasonOf(error), true);
  }
  leaveSite();
}

/** Back to the door, once the token has ended. */
export function leaveSite() {
  socket?.close();
  dropToken();
  location.replace("/");
}

/** @param {boolean} online */
function presence(online) {
  clocks.round.forget();
  clocks.watching.forget();
  set({ online });
  if (online) quietly(loadRecent());
}

export function refresh() {
  quietly(loadSite());
  quietly(loadAccount());
}

/** @param {number} code */
function ended(code) {
  if (code === SIGNED_OUT) dropToken();
  set({ account: null, status: null });
}

/** @param {Answer} answer */
function receive(answer) {
  if (answer.error) return answer.id ? undefined : set({ notice: answer.error.message });
  if (answer.revision !== undefined && answer.revision !== state.site.revision) refresh();
  const status = /** @type {Status} */ (answer);
  const before = state.status;
  if (!status.id) rememberControls();
  for (const slot of /** @type {const} */ (["round", "watching"])) {
    const round = status[slot];
    if (round) clocks[slot].sync(round.scene_id || round.id, round.now_ms, round.paused, round.rush_ms);
  }
  set({ status, things: status.things ?? state.things, notice: "" });
  if (!status.screen) state.closedScreen = null;
  shownHashes.add(status.next_seed_hash);
  if (status.watching?.betting_hash) shownHashes.add(status.watching.betting_hash);
  if (status.title) showTitle(status.title);
  const isNightTurning = before && EVENT_CHIPS in before.balances !== EVENT_CHIPS in status.balances;
  if (isNightTurning && state.details.has(state.route.id)) quietly(loadGame(state.route.id));
  // A round that this tab did not ask for may be another tab's, or the next of a run.
  const isRun = Boolean(status.run && !status.run.ending);
  if (status.id ? !unasked : before && isLastUsedTab() && !isRun) follow(before, status);
  if (status.round && justEnded(before, status.round) && state.route.id === status.round.game)
    quietly(loadHistory(status.round.game));
  arrive();
  // The board already tells how a round went.
  const { round } = status;
  const stopped = round && ((justEnded(before, round) && round.shown) || (round.paused && !before?.round?.paused));
  // A live table showed the result before it went on. If it has stopped instead, as after a restart, nothing did.
  const isSeen = round?.betting_hash ? status.watching?.game === round.game : !status.watching;
  const endsRun = before?.run && !before.run.ending && !isRun;
  const toldByBoard = Boolean(stopped && !endsRun && state.route.id === round.game && isSeen);
  hear(status.chat, toldByBoard || Boolean(status.id && unasked));
  // A watched table is cleared after its verdict, and at once if it was called off.
  const verdict = before?.watching?.over && !status.watching && !status.id && before.watching.scene.panel?.status;
  if (verdict) toast(verdict);
}

/** @param {Status | null} before @param {Round} round */
function justEnded(before, round) {
  return before !== null && round.over && !(before.round?.over && before.round.id === round.id);
}

/** Go where the house has put the player. @param {Status | null} before @param {Status} status */
function follow(before, { round, watching, title }) {
  const was = before?.round;
  const isNew = !was || round?.id !== was.id || was.paused;
  if (round && !round.over && round.id !== was?.id && (round.waiting || round.table)) dismissOffers();
  if (round?.shown && !round.paused && isNew) showBoard(round.game);
  else if (watching && watching.game !== before?.watching?.game && (!round || round.over)) showBoard(watching.game);
  if (round && was?.id === round.id && was.waiting && isStarting(round, title)) showBoard(round.game);
}

/** @param {string} game */
export const seatingOf = (game) => state.games.find(({ id }) => id === game)?.seating;

function uncoverPage() {
  if (matchMedia(CHAT_COVERS_PAGE).matches) set({ chatOpen: false });
}

/** Whether the wait at a table with turns is over. A countdown's seconds come as titles. @param {Round} round @param {Title | null} title */
function isStarting(round, title) {
  const seating = seatingOf(round.game);
  const isCountedDown = seating === "match" && Boolean(title);
  return seating !== "live" && round.shown && !round.over && (!round.waiting || isCountedDown);
}

/** The form that began the round may be far below its board, or below the top of the panel. @param {string} game */
function showBoard(game) {
  // A match's clock runs whether or not its board is seen. Between the rounds of other games, chatting goes on.
  if (state.route.id !== game || seatingOf(game) === "match") uncoverPage();
  go(`#/play/${game}`);
  if ((document.querySelector(".board")?.getBoundingClientRect().top ?? 0) < 0) scrollTo(0, 0);
  document.querySelector(".panel")?.scrollTo(0, 0);
}

/** @param {string} address */
export function go(address) {
  if (location.hash === address) return;
  history.pushState(null, "", address);
  dispatchEvent(new Event("hashchange"));
}

/** @param {Refusal} refusal */
function tellRefusal({ code, message, spans }) {
  if (code === "too-hasty" && document.querySelector(".board") && !document.querySelector("dialog")) nudge(message);
  else toast(spans ?? message, true);
}

/** @param {string} name @param {object} request @returns {Promise<Answer>} */
async function once(name, request) {
  if (!socket || travelling.has(name)) return {};
  if (!state.online) {
    // Kept for later, a bet might be placed long after the player had given up on it.
    toast(t("offline"), true);
    return {};
  }
  travelling.add(name);
  const answer = await socket.send({ press: pressKind(), ...request });
  travelling.delete(name);
  if (answer.error) tellRefusal(answer.error);
  changed();
  return answer;
}

/** Run a command, or say something in chat. @param {string} line */
export async function run(line) {
  const profile = /^\/profile(?: +(\S+))? *$/i.exec(line);
  if (profile) return showPage(`#/profile/${encodeURIComponent(profile[1] ?? state.account?.name ?? "")}`);
  const event = /^\/event show ([\w-]+)$/.exec(line);
  if (event) return showPage(`#/event/${event[1]}`);
  const answer = await once(line, { line });
  if (["/daily", "/refill"].includes(line.toLowerCase())) quietly(loadAccount());
  return answer;
}

/** Here a profile or an event is a page, in place of its command's screen. @param {string} address @returns {Answer} */
function showPage(address) {
  if (state.status?.screen) closeScreen();
  uncoverPage();
  go(address);
  return {};
}

/** The screen goes at once, since the house may be unable to answer. */
export function closeScreen() {
  set({ closedScreen: state.status?.screen_serial ?? null });
  return socket?.send({ line: "/close" });
}

/** @param {string} line */
export async function runUnasked(line) {
  unasked += 1;
  await socket?.send({ line });
  unasked -= 1;
}

/** @param {string} move */
function moveRequest(move) {
  const round = state.status?.round;
  // A move with a key of its own, such as a slot machine's Bet, is made to be pressed again and again in one round.
  const isRepeat = round?.id === lastMeant.round && move === lastMeant.move;
  const press =
    isRepeat && round.scene.panel?.controls?.some((control) => control.move === move) ? "meant" : pressKind();
  lastMeant = { round: round?.id ?? "", move: press === "meant" ? move : "" };
  const seen_ms = Math.max(0, Math.round(clocks.round.now()));
  return { round: round?.id, move, seen_ms, press };
}

/** @param {string} move */
export function play(move) {
  // The reveal that was to be skipped may have ended already, in a status that is waiting for its time.
  if (socket?.early.showAll() && !state.status?.round?.offers.includes(move)) return Promise.resolve({});
  return once(move, moveRequest(move));
}

/** A move from a key or a touch control. One that comes too late is simply lost. @param {string} move */
export async function steer(move) {
  const answer = await socket?.send(moveRequest(move), true);
  if (answer?.error && ["cannot-afford", "too-hasty"].includes(answer.error.code)) tellRefusal(answer.error);
}

export function steering() {
  return Boolean(socket?.unanswered.size);
}

/** @param {Button} button */
export function press({ move, command }) {
  return move ? play(move) : run(command ?? "");
}

/** Whether the round goes on without the player, at a table that they have got up from. @param {Round} round */
export function hasLeftTable(round) {
  return !round.shown && ["table", "match"].includes(seatingOf(round.game) ?? "");
}

/** Whether the player may use a command line. @param {string} line */
export function may(line) {
  return Boolean(state.account?.commands.includes(line));
}
