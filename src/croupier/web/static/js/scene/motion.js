// The twin of core/motion.py. A test holds the two to the same values.

/** @type {Record<string, (t: number) => number>} */
const EASES = {
  linear: (t) => t,
  in: (t) => t * t,
  out: (t) => t * (2 - t),
  "in-out": (t) => t * t * (3 - 2 * t),
  back: (t) => 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2,
  hold: () => 0,
};
const BRIEF_MS = 500;

/** @param {Track} track @param {number} now */
export function valueAt({ keys, loop }, now) {
  const [firstAt, firstValue] = keys[0];
  const [lastAt, lastValue] = keys[keys.length - 1];
  if (loop && now > lastAt && lastAt > firstAt) now = firstAt + ((now - firstAt) % (lastAt - firstAt));
  if (now < firstAt) return firstValue;
  if (now >= lastAt) return lastValue;
  const next = keys.findIndex((key) => now < key[0]);
  const [fromAt, from] = keys[next - 1];
  const [toAt, to, ease] = keys[next];
  const share = (now - fromAt) / (toAt - fromAt);
  return ease === "exp" ? from * (to / from) ** share : from + (to - from) * EASES[ease](share);
}

/**
 * For reduced motion: a brief move happens at once, and a long one waits and then jumps, so no result comes early.
 * @param {Track} track @param {number} now
 */
export function stillValueAt({ keys, loop }, now) {
  if (loop || now < keys[0][0]) return keys[0][1];
  const next = keys.findIndex((key) => now < key[0]);
  if (next < 0) return keys[keys.length - 1][1];
  const brief = keys[next][2] !== "hold" && keys[next][0] - keys[next - 1][0] <= BRIEF_MS;
  return keys[brief ? next : next - 1][1];
}

/** When a track comes to rest. @param {Track} track */
export function endOf({ keys, loop }) {
  return loop ? Infinity : keys[keys.length - 1][0];
}
