// The seeds of a round, and the Verify button.
import { html, nothing } from "../../vendor/lit-html.js";
import { call, reasonOf } from "../api.js";
import { drawsMatch, hashMatches } from "../fair/check.js";
import { toast } from "../notices.js";
import { may, refresh, run, shownHashes } from "../session.js";
import { changed, state } from "../store.js";
import { number, t } from "../words.js";
import { dialog, icon, submitted } from "./parts.js";

const DRAWS_SHOWN = 40;

/** @type {{ proof: Proof, checks: [passed: boolean, text: string][] } | null} */
let verdict = null;

/** @param {string} round */
export async function verify(round) {
  try {
    /** @type {Proof} */
    const proof = await call(`/rounds/${round}/proof`);
    const { same, reason } = await call(`/rounds/${round}/replay`);
    const [hashed, drawn] = [hashMatches(proof), drawsMatch(proof)];
    verdict = { proof, checks: [[hashed, t(hashed ? "fair.hash-good" : "fair.hash-bad")]] };
    if (shownHashes.has(proof.seed_hash)) verdict.checks.push([true, t("fair.seen-good")]);
    verdict.checks.push([
      drawn,
      t(drawn ? "fair.draws-good" : "fair.draws-bad", { count: number(proof.draws.length) }),
    ]);
    verdict.checks.push([same, t(same ? "fair.replay-good" : "fair.replay-bad", { reason })]);
    changed();
  } catch (error) {
    toast(reasonOf(error), true);
  }
}

/** @param {string} key @param {string} value */
const seed = (key, value) => html`<div class="seed"><span>${t(`fair.${key}`)}</span><code>${value || "–"}</code></div>`;

/** @param {Proof} proof */
function download(proof) {
  const href = URL.createObjectURL(new Blob([JSON.stringify(proof, null, 1)], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `proof-${proof.round_id}.json` }).click();
  URL.revokeObjectURL(href);
}

export function proofDialog() {
  if (!verdict) return nothing;
  const { proof, checks } = verdict;
  const close = () => {
    verdict = null;
    changed();
  };
  const draws = proof.draws.slice(0, DRAWS_SHOWN).map(([n, result]) => `${result}/${n}`);
  const content = html`<div class="sheet-body" tabindex="0" role="group" aria-label=${t("fair.proof")}>
      ${checks.map(([passed, text]) => html`<p class="check ${passed ? "" : "failed"}">${icon(passed ? "check" : "x")}${text}</p>`)}
      ${seed("hash", proof.seed_hash)} ${seed("server-seed", proof.server_seed)}
      ${seed("client-seed", proof.client_seed)}
      ${seed("draws", draws.join("  ") + (proof.draws.length > DRAWS_SHOWN ? " …" : ""))}
    </div>
    <div class="actions"><button class="button" @click=${() => download(proof)}>${t("fair.download")}</button></div>`;
  return dialog("", t("fair.proof"), close, content);
}

const seedForm = () =>
  html`<div>
    <h2>${t("fair.own-title")}</h2>
    <p>${t("fair.own-about")}</p>
    <form class="field" @submit=${submitted((data) => run(`/fair ${data.get("seed")}`).then(refresh))}>
      <label for="seed">${t("fair.client-seed")}</label>
      <div class="joined">
        <input id="seed" name="seed" required autocomplete="off" value=${state.account?.client_seed ?? ""} /><button>
          ${t("fair.set")}
        </button>
      </div>
    </form>
  </div>`;

/** @param {Round | null} round */
export function fairness(round) {
  const played = round?.over && round.seat !== null;
  return html`<div class="columns">
    <div>
      <h2>${t("fair.title")}</h2>
      <p>${t("fair.about")}</p>
      ${seed("next-hash", state.status?.next_seed_hash ?? "")} ${round ? seed("round-hash", round.seed_hash) : nothing}
      ${played ? html`<button class="button" @click=${() => verify(round.id)}>${icon("shield-check")}${t("fair.verify-last")}</button>` : nothing}
    </div>
    ${may("/fair") ? seedForm() : nothing}
  </div>`;
}
