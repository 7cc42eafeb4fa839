import { EarlyStatuses } from "./early-statuses.js";
import { applyUpdate } from "./scene/changes.js";

const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 5000;
/** A connection that leaves a request unanswered for this long is taken for dead. */
const SILENCE_MS = 8000;
/** While a round is on show, a connection that has been quiet for this long is asked for a sign of life. */
const QUIET_MS = 4000;
/** The key of that empty request. Its refusal costs the house nothing, and is all the answer needed. */
const PROBE = "probe";
/** The server's close codes after which trying again would not help. */
export const SIGNED_OUT = 4401;
const DISMISSED = 4403;

/**
 * @typedef {object} Handlers
 * @property {(answer: Answer) => void} message
 * @property {(online: boolean) => void} presence
 * @property {(code: number) => void} ended
 */

/** The WebSocket. It reconnects by itself and repeats unanswered requests under their keys, so each acts once. */
export class Socket {
  /** @type {Map<string, { text: string, fleeting: boolean, resolve: (answer: Answer) => void }>} */
  unanswered = new Map();
  prefix = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  sent = 0;
  retryMs = FIRST_RETRY_MS;
  open = false;
  watchdog = 0;
  /** The latest status, which the next update builds on. @type {Status | null} */
  status = null;

  /** @param {string} token @param {Handlers} handlers */
  constructor(token, handlers) {
    this.token = token;
    this.handlers = handlers;
    this.early = new EarlyStatuses(handlers.message);
    this.socket = this.connect();
    addEventListener("offline", () => this.open && this.lost(0));
  }

  connect() {
    const address = `${location.protocol === "https:" ? "wss" : "ws"}://${location.host}/api/v1/live?format=2`;
    // A page cannot set headers here, and an address would end up in logs.
    const socket = new WebSocket(address, ["croupier", `bearer.${this.token}`]);
    socket.onopen = () => {
      this.open = true;
      this.handlers.presence(true);
      for (const { text } of this.unanswered.values()) socket.send(text);
      this.watch();
    };
    socket.onmessage = ({ data }) => {
      const update = JSON.parse(data);
      if (update.id === PROBE) return this.watch();
      /** @type {Answer} */
      const answer = update.error ? update : (this.status = applyUpdate(this.status, update));
      const request = this.unanswered.get(answer.id ?? "");
      this.unanswered.delete(answer.id ?? "");
      if (!answer.error) this.retryMs = FIRST_RETRY_MS;
      this.watch();
      if (update.early_ms && !update.id) return this.early.hold(/** @type {Status} */ (answer), update.early_ms);
      this.early.showAll();
      if (answer.error) this.handlers.message(answer);
      else this.early.show(/** @type {Status} */ (answer));
      request?.resolve(answer);
    };
    socket.onclose = ({ code }) => this.lost(code);
    return socket;
  }

  watch() {
    clearTimeout(this.watchdog);
    const isRunning = this.status?.watching || (this.status?.round?.over === false && !this.status.round.paused);
    if (this.unanswered.size) this.awaitAnswer();
    else if (isRunning) this.watchdog = window.setTimeout(() => this.probe(), QUIET_MS);
  }

  awaitAnswer() {
    this.watchdog = window.setTimeout(() => this.lost(0), SILENCE_MS);
  }

  probe() {
    this.socket.send(JSON.stringify({ id: PROBE }));
    this.awaitAnswer();
  }

  close() {
    this.open = false;
    clearTimeout(this.watchdog);
    this.early.stopScenes();
    this.socket.onclose = this.socket.onmessage = this.socket.onopen = null;
    this.socket.close();
  }

  /** @param {number} code */
  lost(code) {
    this.early.showAll();
    this.close();
    for (const [id, { fleeting, resolve }] of this.unanswered) {
      if (fleeting && this.unanswered.delete(id)) resolve({});
    }
    if (code === SIGNED_OUT || code === DISMISSED) return this.handlers.ended(code);
    this.handlers.presence(false);
    setTimeout(() => (this.socket = this.connect()), this.retryMs * (1 + Math.random() / 2));
    this.retryMs = Math.min(LONGEST_RETRY_MS, this.retryMs * 2);
  }

  /**
   * @param {object} request
   * @param {boolean} fleeting a key press, which would be wrong if it came late
   * @returns {Promise<Answer>}
   */
  send(request, fleeting = false) {
    if (fleeting && !this.open) return Promise.resolve({});
    const id = `${this.prefix}-${this.sent++}`;
    const text = JSON.stringify({ id, ...request });
    return new Promise((resolve) => {
      this.unanswered.set(id, { text, fleeting, resolve });
      if (!this.open) return;
      this.socket.send(text);
      if (this.unanswered.size === 1) this.watch();
    });
  }
}
