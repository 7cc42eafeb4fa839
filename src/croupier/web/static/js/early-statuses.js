/** The statuses that have come before their time. The house sends the steps of a reveal ahead, in batches. */
export class EarlyStatuses {
  /** Oldest first. @type {{ status: Status, cameAt: number, timer: number }[]} */
  held = [];

  /** @param {(status: Status) => void} show */
  constructor(show) {
    this.show = show;
  }

  /** @param {Status} status @param {number} earlyMs */
  hold(status, earlyMs) {
    const timer = window.setTimeout(() => this.showFirst(this.held.indexOf(entry) + 1), earlyMs);
    const entry = { status, cameAt: performance.now(), timer };
    this.held.push(entry);
  }

  /** Stop waiting, and say whether there was anything to show. */
  showAll() {
    const count = this.held.length;
    this.showFirst(count);
    return count > 0;
  }

  /** @param {number} count */
  showFirst(count) {
    for (const { status, cameAt, timer } of this.held.splice(0, count)) {
      clearTimeout(timer);
      const heldMs = Math.round(performance.now() - cameAt);
      this.show({ ...status, round: later(status.round, heldMs), watching: later(status.watching, heldMs) });
    }
  }
}

/** The round with its clock moved on. @param {Round | null} round @param {number} ms */
const later = (round, ms) => round && { ...round, now_ms: round.now_ms + ms };
