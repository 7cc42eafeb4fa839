import { PASSING } from "./scene/changes.js";

/** Shows each status and scene at its time. The house sends the steps of a reveal ahead, in batches. */
export class EarlyStatuses {
  /** Oldest first. @type {{ status: Status, cameAt: number, timer: number }[]} */
  held = [];
  sceneTimer = 0;

  /** @param {(status: Status) => void} onShown */
  constructor(onShown) {
    this.onShown = onShown;
  }

  /** Show a status now, and again whenever the next of its scenes is due. @param {Status} status */
  show(status) {
    this.stopScenes();
    const { round } = status;
    const step = round?.earlier?.find(({ until_ms }) => until_ms > round.now_ms);
    if (!round || !step) return this.onShown(status);
    const [shownAt, leftMs] = [performance.now(), step.until_ms - round.now_ms];
    const again = { ...status, ...PASSING, round: { ...round, rush_ms: 0 } };
    this.sceneTimer = window.setTimeout(() => this.show(later(again, Math.max(leftMs, since(shownAt)))), leftMs);
    this.onShown({ ...status, round: { ...round, scene: step.scene } });
  }

  stopScenes() {
    clearTimeout(this.sceneTimer);
  }

  /** @param {Status} status @param {number} earlyMs */
  hold(status, earlyMs) {
    const timer = window.setTimeout(() => this.showFirst(this.held.indexOf(entry) + 1), earlyMs);
    const entry = { status, cameAt: performance.now(), timer };
    this.held.push(entry);
  }

  /** Stop holding statuses back, and say whether there were any. */
  showAll() {
    const count = this.held.length;
    this.showFirst(count);
    return count > 0;
  }

  /** @param {number} count */
  showFirst(count) {
    for (const { status, cameAt, timer } of this.held.splice(0, count)) {
      clearTimeout(timer);
      this.show(later(status, since(cameAt)));
    }
  }
}

/** @param {number} moment */
const since = (moment) => Math.round(performance.now() - moment);

/** The status with its clocks moved on. @param {Status} status @param {number} ms @returns {Status} */
function later(status, ms) {
  const [round, watching] = [status.round, status.watching].map(
    (each) => each && { ...each, now_ms: each.now_ms + ms },
  );
  return { ...status, round, watching };
}
