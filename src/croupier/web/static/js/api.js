import { kept } from "./store.js";
import { t } from "./words.js";

/** @type {string} */
export let token = kept.get("token") ?? "";

/** @param {string} value */
export function keepToken(value) {
  token = value;
  kept.set("token", value);
}

export class Refused extends Error {
  /** @param {Refusal} refusal */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

/** GET, or POST if there is a body. Throws `Refused`. @param {string} path @param {unknown} [body] */
export async function call(path, body) {
  /** @type {Record<string, string>} */
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  const request = body === undefined ? { headers } : { headers, method: "POST", body: JSON.stringify(body) };
  let answer;
  try {
    answer = await (await fetch(`/api/v1${path}`, request)).json();
  } catch {
    throw new Refused({ code: "offline", message: t("offline") });
  }
  if (answer.error) throw new Refused(answer.error);
  return answer;
}

/** @param {unknown} error */
export function reasonOf(error) {
  if (error instanceof Refused) return error.message;
  throw error;
}
