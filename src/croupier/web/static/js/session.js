// The signed-in player's link to the house: statuses come in, and commands and moves go out.
import { call, keepToken, token } from "./api.js";
import { loadHistory, loadSite, quietly } from "./catalogue.js";
import { dismissOffers, showTitle, toast, toastTogether } from "./notices.js";
import { applyChange } from "./scene/changes.js";
import { clocks } from "./scene/clock.js";
import { SIGNED_OUT, Socket } from "./socket.js";
import { playSound } from "./sound/player.js";
import { changed, set, state } from "./store.js";
import { t } from "./words.js";

const MAX_CHAT_LINES = 150;

/** @type {Socket | null} */
let socket = null;
/** Moves and lines that are on their way, so that a double click sends one. @type {Set<string>} */
const travelling = new Set();

/** The seed hashes that were on show before their rounds. @type {Set<string>} */
export const shownHashes = new Set();

/** Whether a command that the page ran by itself is on its way. Its replies interrupt nobody. */
let unasked = false;
let arrive = () => {};
/** Settles with the first status. @type {Promise<void>} */
export const arrived = new Promise((resolve) => (arrive = resolve));

export async function enter() {
  await loadAccount();
  set({ notice: "" });
  socket = new Socket(token, { message: receive, presence, ended });
}

async function loadAccount() {
  /** @type {Account} */
  const account = await call("/account");
  set({ account, dailyMs: Date.now() + account.daily.wait_ms });
}

export function signOut() {
  socket?.close();
  keepToken("");
  location.replace("/");
}

/** @param {boolean} online */
function presence(online) {
  clocks.round.forget();
  clocks.watching.forget();
  set({ online });
}

export function refresh() {
  quietly(loadSite());
  quietly(loadAccount());
}

/** @param {number} code */
function ended(code) {
  if (code === SIGNED_OUT) keepToken("");
  set({ account: null, status: null });
}

/** @param {Answer} answer */
function receive(answer) {
  if (answer.error) return answer.id ? undefined : set({ notice: answer.error.message });
  if (answer.revision !== undefined && answer.revision !== state.site.revision) refresh();
  const status = /** @type {Status} */ (answer);
  const before = state.status;
  for (const slot of /** @type {const} */ (["round", "watching"])) {
    const round = status[slot];
    if (!round) continue;
    round.scene = applyChange(before?.[slot]?.scene, round.scene);
    clocks[slot].sync(round.scene_id || round.id, round.now_ms, round.paused);
  }
  set({ status, things: status.things ?? state.things, notice: "" });
  if (!status.screen) state.closedScreen = null;
  shownHashes.add(status.next_seed_hash);
  if (status.title) showTitle(status.title);
  follow(before, status);
  arrive();
  // The board already tells how a round went.
  const { round } = status;
  const stopped = round && ((justEnded(before, round) && round.shown) || (round.paused && !before?.round?.paused));
  const toldByBoard = Boolean(stopped && state.route.id === round.game && !status.watching);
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
function follow(before, { round, watching }) {
  const was = before?.round;
  const isNew = was ? round?.id !== was.id || was.paused : before !== null || !round?.over;
  if (round && !round.over && round.id !== was?.id && (round.waiting || round.table)) dismissOffers();
  if (round?.shown && !round.paused && isNew) showBoard(round.game);
  else if (watching && watching.game !== before?.watching?.game && (!round || round.over)) showBoard(watching.game);
  if (round && justEnded(before, round) && state.route.id === round.game) quietly(loadHistory(round.game));
}

/** The form that began the round may be far below its board, or below the top of the panel. @param {string} game */
function showBoard(game) {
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

/** @param {Message[]} messages @param {boolean} quiet */
function hear(messages, quiet) {
  if (!messages.length) return;
  state.chat = [...state.chat, ...messages].slice(-MAX_CHAT_LINES);
  for (const { sound } of messages) if (sound) playSound(sound);
  if (state.chatOpen || quiet) return;
  const lines = messages.filter((message) => !message.quiet).map((message) => message.spans);
  toastTogether(lines);
  state.unread += lines.length;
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
  const answer = await socket.send(request);
  travelling.delete(name);
  if (answer.error) toast(answer.error.message, true);
  changed();
  return answer;
}

/** Run a command, or say something in chat. @param {string} line */
export async function run(line) {
  const answer = await once(line, { line });
  if (line.toLowerCase() === "/daily") quietly(loadAccount());
  return answer;
}

/** The screen goes at once, since the house may be unable to answer. */
export function closeScreen() {
  set({ closedScreen: state.status?.screen_serial ?? null });
  return socket?.send({ line: "/close" });
}

/** @param {string} line */
export async function runUnasked(line) {
  unasked = true;
  await socket?.send({ line });
  unasked = false;
}

/** @param {string} move */
function moveRequest(move) {
  return { round: state.status?.round?.id, move, seen_ms: Math.max(0, Math.round(clocks.round.now())) };
}

/** @param {string} move */
export function play(move) {
  return once(move, moveRequest(move));
}

/** A move from a key or a touch control. One that comes too late is simply lost. @param {string} move */
export async function steer(move) {
  const answer = await socket?.send(moveRequest(move), true);
  if (answer?.error?.code === "cannot-afford") toast(answer.error.message, true);
}

export function steering() {
  return Boolean(socket?.unanswered.size);
}

/** @param {Button} button */
export function press({ move, command }) {
  return move ? play(move) : run(command ?? "");
}

/** Whether the player may use a command line. @param {string} line */
export function may(line) {
  return Boolean(state.account?.commands.includes(line));
}
