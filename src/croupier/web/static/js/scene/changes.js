// Reads the WebSocket's format 2, which holds only what has changed. docs/api.md describes it.

/** The type of the rows in each list. A node names its own. @type {Record<string, string>} */
const LISTS = {
  nodes: "",
  children: "",
  cues: "cue",
  buttons: "button",
  facts: "fact",
  pays: "fact",
  controls: "control",
};

/** The fields that count only in the status that brings them. */
export const PASSING = { id: undefined, revision: undefined, early_ms: undefined, messages: [], chat: [], title: null };

/**
 * The whole status after an update. Whatever did not change stays the same object.
 * @param {Status | null} last @param {Update} update @returns {Status}
 */
export function applyUpdate(last, update) {
  const before = update.legend ? null : last;
  const status = /** @type {Status} */ ({ ...before, ...PASSING, ...update });
  for (const slot of /** @type {const} */ (["round", "watching"])) {
    const [was, round] = [before?.[slot], update[slot]];
    if (!round) continue;
    const isNew = round.id !== was?.id;
    const old = isNew ? was?.opening : was?.scene;
    let scene = Array.isArray(round.scene) ? patched(status.legend, "scene", old, round.scene) : (round.scene ?? old);
    const opening = isNew ? scene : was?.opening;
    const { later, ...fields } = round;
    const earlier = isNew || round.scene || later ? [] : (was?.earlier ?? []);
    for (const [until_ms, ...patch] of later ?? []) {
      earlier.push({ until_ms, scene });
      scene = patched(status.legend, "scene", scene, patch);
    }
    status[slot] = /** @type {Round} */ ({ ...was, ...fields, scene, opening, earlier });
  }
  return status;
}

/** @param {Legend} legend @param {string} type @param {any} old @param {any[]} patch @returns {any} */
function patched(legend, type, old, [bits, ...values]) {
  const part = { ...old };
  Object.entries(legend.types[type]).forEach(([name, usual], place) => {
    if (!(bits & (1 << place))) return;
    let value = values.shift();
    if (name in LISTS) value = edited(legend, LISTS[name], part[name] ?? [], value);
    else if (name === "tracks") value = value.map((/** @type {any[]} */ row) => track(legend, row));
    else if (name === "strip") value = strip(part.strip, value);
    else if (name === "panel" || (name === "sound" && type === "cue")) value = patched(legend, name, part[name], value);
    if (value === usual || (Array.isArray(usual) && !value.length)) delete part[name];
    else part[name] = value;
  });
  return part;
}

/** @param {Legend} legend @param {string} rowType @param {any[]} old @param {(number | any[])[]} steps */
function edited(legend, rowType, old, steps) {
  const rows = [];
  /** @type {Record<string, object>} */
  const lastAdded = {};
  let [at, lastPatch] = [0, [0]];
  for (const step of steps) {
    if (typeof step === "number" && step !== 0) {
      if (step > 0) rows.push(...old.slice(at, at + step));
      at = step > 0 ? at + step : -step - 1;
    } else if (step && step[0] < 0) {
      const [type, patch] = [Object.keys(legend.types)[-step[0] - 1], step.slice(1)];
      lastAdded[type] = patched(legend, type, lastAdded[type] ?? (rowType ? {} : { type }), patch);
      rows.push(lastAdded[type]);
    } else {
      lastPatch = step || lastPatch;
      rows.push(patched(legend, rowType || old[at].type, old[at], lastPatch));
      at += 1;
    }
  }
  return rows;
}

/** @param {string[] | undefined} old @param {(string | number)[]} short */
function strip(old, short) {
  const named = [...new Set(old), ...short.filter((art) => typeof art === "string")];
  return short.map((art) => (typeof art === "string" ? art : named[art]));
}

/** @param {Legend} legend @param {any[]} row @returns {Track} */
function track(legend, [number, ...flat]) {
  const property = legend.properties[number];
  /** @type {Key[]} */
  const keys = [];
  for (let at = 0; at + 2 < flat.length; at += 3) keys.push([flat[at], flat[at + 1], legend.eases[flat[at + 2]]]);
  return flat.length % 3 ? { property, keys, loop: true } : { property, keys };
}
