// What the admin page knows, and how it changes things.
import { call, reasonOf, token } from "../api.js";
import { changed } from "../store.js";
import { t } from "../words.js";

export const desk = {
  /** @type {Admin.Me | null} */ me: null,
  /** @type {unknown} */ data: null,
  /** @type {Admin.Question | null} */ question: null,
  /** @type {{ text: string, bad: boolean } | null} */ outcome: null,
  /** Why the page could not be fetched. */
  problem: "",
  busy: false,
  refresh: async () => {},
};

/** @param {Partial<typeof desk>} change */
export function update(change) {
  Object.assign(desk, change);
  changed();
}

/** The text `admin.page.<key>`. @param {string} key @param {Record<string, string | number>} [values] */
export const say = (key, values) => t(`admin.${key}`, values);

/** @param {string} thing */
export const may = (thing) => desk.me?.may.includes(thing) ?? false;

const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** @param {Admin.Question} question */
export const ask = (question) => update({ question: { ...question, key: newKey() } });

/** A refusal shows in the open question, if there is one. @param {string} path @param {Record<string, unknown>} body */
export async function change(path, body) {
  if (desk.busy) return;
  update({ busy: true, outcome: null });
  try {
    const { message } = await call(`/admin/${path}`, { id: desk.question?.key ?? newKey(), ...body });
    update({ question: null, outcome: { text: message, bad: false } });
  } catch (error) {
    const text = reasonOf(error);
    update(desk.question ? { question: { ...desk.question, problem: text } } : { outcome: { text, bad: true } });
  } finally {
    update({ busy: false });
  }
  await desk.refresh();
}

/** A plain link could not carry the token. @param {string} path @param {string} name */
export async function download(path, name) {
  if (desk.busy) return;
  update({ busy: true, outcome: null });
  try {
    const reply = await fetch(`/api/v1/admin/${path}`, { headers: { Authorization: `Bearer ${token}` } });
    if (!reply.ok) return update({ outcome: { text: (await reply.json()).error.message, bad: true } });
    const href = URL.createObjectURL(await reply.blob());
    Object.assign(document.createElement("a"), { href, download: name }).click();
    URL.revokeObjectURL(href);
  } catch {
    update({ outcome: { text: t("offline"), bad: true } });
  } finally {
    update({ busy: false });
  }
}
