// What stands beside the board: the round's status, buttons and figures, or the form that starts a round.
import { html, nothing } from "../../vendor/lit-html.js";
import { LEAVE, hold, keysOf, tap } from "../controls.js";
import { clocks } from "../scene/clock.js";
import { stage } from "../scene/stage.js";
import { press, run } from "../session.js";
import { changed, set, state } from "../store.js";
import { t } from "../words.js";
import { outOfMoney } from "./broke.js";
import { factList, icon } from "./parts.js";
import { startForm } from "./start.js";

const URGENT_MS = 5000;
const FORM_COMMANDS = ["/again", "/changebet", "/leave"];
/** @type {Record<string, string>} */
const KEY_SIGNS = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Minus: "−",
  Equal: "=",
  NumpadAdd: "+",
  NumpadSubtract: "−",
  Slash: "/",
  Escape: "Esc",
};

/** @type {Countdown | undefined} */
let countdown;
let afterTimer = 0;

/** @param {number} now on the round's clock @returns {boolean} whether there is more to come */
export function tickPanel(now) {
  const element = document.getElementById("countdown");
  if (!countdown || !element) return false;
  const left = Math.max(0, countdown.until_ms - Math.max(now, countdown.from_ms));
  const seconds = Math.ceil(left / 1000);
  const [digits, bar] = element.querySelectorAll("b, i");
  const text = seconds < 60 ? String(seconds) : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  if (digits.textContent !== text) digits.textContent = text;
  /** @type {HTMLElement} */ (bar).style.scale = `${left / Math.max(1, countdown.until_ms - countdown.from_ms)} 1`;
  element.classList.toggle("urgent", left < URGENT_MS);
  return left > 0;
}

/** @param {Button[]} buttons @param {string[]} offers */
function buttonRows(buttons, offers, held = false) {
  if (!buttons.length) return nothing;
  const one = (/** @type {Button} */ button) => {
    const disabled = held || Boolean(button.move && !offers.includes(button.move));
    const act = () => {
      if (stage.showing?.scene.panel?.controls?.length) stage.element.focus({ preventScroll: true });
      press(button);
    };
    // Unlike `disabled`, this keeps the keyboard's place while a move animates.
    return html`<button
      class="button is-${button.look ?? "plain"}"
      aria-disabled=${disabled}
      @click=${disabled ? null : act}
    >
      ${button.label}
    </button>`;
  };
  const accents = buttons.filter((button) => button.look === "accent").length;
  const brief = buttons.every((button) => button.label.length <= 4 || button.look === "accent");
  return html`<div class="buttons ${accents === 1 ? "led" : ""} ${brief ? "brief" : ""}">${buttons.map(one)}</div>`;
}

/** @param {Control} control @param {string[]} offers */
function controlButton(control, offers) {
  const keys = keysOf(control)
    .slice(0, 2)
    .map((code) => KEY_SIGNS[code] ?? code.replace(/^(Key|Digit)|(?<=.)(Left|Right)$/, ""));
  const down = (/** @type {PointerEvent} */ event) => {
    event.preventDefault();
    hold(event.pointerId, [control]);
  };
  const usable = offers.includes(control.move) || offers.includes(control.release ?? "");
  return html`<button
    class="button control ${usable ? "" : "idle"}"
    @pointerdown=${down}
    @contextmenu=${(/** @type {Event} */ event) => event.preventDefault()}
    @click=${(/** @type {MouseEvent} */ event) => event.detail === 0 && tap(control)}
    data-pad=${control.pad?.[0] ?? ""}
  >
    ${control.label}<span class="keys">${keys.map((key) => html`<kbd>${key}</kbd>`)}</span>
  </button>`;
}

/** @param {Control[]} controls @param {string[]} offers @param {boolean} minor where they only stand in for pressing the board */
function controlPad(controls, offers, minor = false) {
  if (!controls.length) return nothing;
  const cross = ["forward", "back", "left", "right"].every((way) =>
    controls.some((control) => control.pad?.[0] === way),
  );
  return html`<div class="pad ${minor ? "minor" : cross ? "cross" : "main"}">
    ${controls.map((control) => controlButton(control, offers))}
  </div>`;
}

/** @param {GameDetails} game @param {Round} round */
function leaveButton(game, round) {
  const act = () => run("/leave");
  if (round.pausable)
    return html`<button class="quiet leave" @click=${act}>${icon("pause")}${t("game.pause")}</button>`;
  const confirming = {
    question: t("leave.question"),
    detail: t(game.seating === "match" ? "leave.match" : "leave.solo"),
    yes: t("leave.yes"),
    act,
  };
  const costly = round.seat !== null && !round.waiting && (Number(round.staked) > 0 || game.seating === "match");
  const label = t(round.seat === null && game.seating !== "table" ? "leave.watching" : "leave.yes");
  return html`<button class="quiet leave" @click=${costly ? () => set({ confirming }) : act}>
    ${icon("log-out")}${label}
  </button>`;
}

/** Where there is a form, it is the way to play again and to change the bet. @param {GameDetails} game @param {Round | null} round */
export function hasForm(game, round) {
  if (!round) return true;
  const own = round === state.status?.round;
  if (game.seating === "live") return !own || round.over || !round.shown;
  return own && round.over && game.seating === "solo" && game.stake !== "offered";
}

/** @param {GameDetails} game @param {Fact[]} facts */
const pausedPanel = (game, facts) =>
  html`<section class="panel" aria-label=${t("game.panel")}>
    <p class="status" role="status">${t("game.kept")}</p>
    ${buttonRows([{ label: t("game.resume"), command: game.command, look: "accent" }], [])}
    ${facts.length ? factList(facts, "facts") : nothing}
  </section>`;

/** @param {GameDetails} game @param {Round | null} round @param {Panel} shown the panel of the scene on the board */
export function panel(game, round, shown = {}) {
  const { status = "", buttons = [], facts = [], controls = [], clock } = round?.scene.panel ?? {};
  const own = round !== null && round === state.status?.round;
  const running = own && !round.over;
  const offers = round?.offers ?? [];
  const heldMs = own && round.over ? round.after_ms - clocks.round.now() : 0;
  const held = heldMs > 0;
  clearTimeout(afterTimer);
  if (held) afterTimer = window.setTimeout(changed, heldMs + 1);
  countdown = clock;
  if (own && round.paused) return pausedPanel(game, facts);
  const form = hasForm(game, round);
  const isNeeded = (/** @type {Button} */ { command = "" }) =>
    !form || ![...FORM_COMMANDS, game.command, `/play ${game.id}`].includes(command);
  const after = (round?.after ?? []).filter(isNeeded);
  const mayLeave =
    round && (running || !own) && !form && ![...buttons, ...after].some(({ command }) => command === "/leave");
  const pressable = buttons.filter((button) => (button.move ? running : isNeeded(button)));
  const steered = running
    ? controls.filter(({ move }) => move !== LEAVE && !buttons.some((button) => button.move === move))
    : [];
  // The house leaves out the offers that the player cannot pay for.
  const isUnpaid = running && game.stake === "offered" && !Number(round.staked);
  const isShort = isUnpaid && buttons.some(({ look, move }) => look === "accent" && move && !offers.includes(move));
  return html`<section class="panel" aria-label=${t("game.panel")}>
    <p class="status" role="status">${round ? status : game.tagline}</p>
    ${clock ? html`<div id="countdown" role="timer"><span>${clock.label === status ? t("game.time-left") : clock.label}</span><b></b><i></i></div>` : nothing}
    ${buttonRows(pressable, offers)} ${isShort ? outOfMoney(game, round.currency) : nothing}
    ${game.real_time ? controlPad(steered, offers) : nothing} ${buttonRows(after, offers, held)}
    ${form ? startForm(game, round, held) : nothing}
    ${round?.heading && !form ? html`<p class="heading">${icon(own ? "coins" : "eye")}${round.heading}</p>` : nothing}
    ${facts.length ? factList(facts, "facts") : nothing} ${shown.pays?.length ? factList(shown.pays, "pays") : nothing}
    ${game.real_time ? nothing : controlPad(steered, offers, true)} ${mayLeave ? leaveButton(game, round) : nothing}
  </section>`;
}
