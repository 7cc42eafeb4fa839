// Where the eye and the keyboard are after a change of page: at its top, or back at the game that was picked.

/** @typedef {{ page: string, id: string }} Route */

/** @type {{ from: Route, to: Route } | null} */
let turn = null;
let lobby = { page: "", y: 0 };

/** @param {Route} from @param {Route} to */
export function turnPage(from, to) {
  if (from.page !== "play" && to.page === "play") lobby = { page: from.page, y: scrollY };
  turn = { from, to };
}

export function focusPage() {
  /** @type {HTMLElement | null} */ (document.querySelector(".shell > main"))?.focus({ preventScroll: true });
}

export function afterPageDrawn() {
  if (!turn) return;
  const { from, to } = turn;
  turn = null;
  const isBack = from.page === "play" && to.page === lobby.page;
  scrollTo(0, isBack ? lobby.y : 0);
  const card = isBack && document.querySelector(`.card[href="#/play/${CSS.escape(from.id)}"]`);
  if (card instanceof HTMLElement) card.focus({ preventScroll: true });
  else if (to.id !== from.id && !document.activeElement?.closest(".chat")) focusPage();
}
