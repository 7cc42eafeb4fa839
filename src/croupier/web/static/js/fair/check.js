// Checks a proof without trusting the server, by the scheme of docs/fairness.md.
import { hmac, sha256 } from "./sha256.js";

/** @param {string} hex */
const bytesOf = (hex) => Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));

/** @param {Proof} proof */
export function hashMatches({ server_seed, seed_hash }) {
  return [...sha256(bytesOf(server_seed))].map((byte) => byte.toString(16).padStart(2, "0")).join("") === seed_hash;
}

/** @param {Proof} proof @returns {Generator<bigint, never>} */
function* words({ server_seed, client_seed }) {
  for (let block = 0; ; block++) {
    const view = new DataView(hmac(bytesOf(server_seed), new TextEncoder().encode(`${client_seed}:${block}`)).buffer);
    for (let at = 0; at < 32; at += 4) yield BigInt(view.getUint32(at));
  }
}

/** @param {Generator<bigint, never>} stream @param {bigint} n */
function below(stream, n) {
  const count = Math.ceil((n - 1n).toString(2).length / 32);
  const span = 1n << BigInt(32 * count);
  for (;;) {
    let value = 0n;
    for (let taken = 0; taken < count; taken++) value = (value << 32n) | stream.next().value;
    if (value < span - (span % n)) return value % n;
  }
}

/** @param {Proof} proof */
export function drawsMatch(proof) {
  const stream = words(proof);
  return proof.draws.every(([n, result]) => below(stream, BigInt(n)) === BigInt(result));
}
