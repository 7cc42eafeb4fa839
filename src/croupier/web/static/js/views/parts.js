// Small templates that several views use.
import { html, nothing } from "../../vendor/lit-html.js";
import { readable } from "../colour.js";
import { run } from "../session.js";
import { set } from "../store.js";
import { artAddress, t } from "../words.js";

/** @param {string} name one of the icons that tools/vendor.py copies */
export const icon = (name) =>
  html`<svg class="icon" aria-hidden="true"><use href="/static/vendor/lucide.svg#${name}" /></svg>`;

/** @param {string} name @param {string} label @param {(event: Event) => unknown} act */
export const iconButton = (name, label, act) =>
  html`<button type="button" class="round" aria-label=${label} title=${label} @click=${act}>${icon(name)}</button>`;

/** @param {string} art */
export const picture = (art) => html`<img src=${artAddress(art)} alt="" draggable="false" />`;

/** @param {Fact[]} facts @param {string} kind */
export const factList = (facts, kind) =>
  html`<dl class=${kind}>
    ${facts.map(
      ({ label, value, look = "plain" }) =>
        html`<div class="is-${look}">
          <dt>${label}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;

/** Open the chat with a line begun. @param {string} line */
export function suggest(line) {
  set({ chatOpen: true, unread: 0 });
  queueMicrotask(() => {
    const input = /** @type {HTMLInputElement} */ (document.getElementById("line"));
    input.value = line;
    input.focus();
  });
}

/** @param {Span} span */
function styled(span) {
  const marks = /** @type {const} */ (["bold", "italic", "underlined", "strikethrough", "obfuscated"]);
  const classes = marks.filter((mark) => span[mark]).join(" ");
  const style = span.colour ? `color: ${readable(span.colour)}` : "";
  const title = span.hover || nothing;
  const { command, suggest: suggestion, url, text } = span;
  if (url && /^https?:\/\//i.test(url)) {
    return html`<a class=${classes} .style=${style} title=${title} href=${url} target="_blank" rel="noreferrer"
      >${text}</a
    >`;
  }
  if (!command && !suggestion) return html`<span class=${classes} .style=${style} title=${title}>${text}</span>`;
  const act = () => (command ? run(command) : suggest(suggestion ?? ""));
  return html`<button class="link ${classes}" .style=${style} title=${title} @click=${act}>${text}</button>`;
}

/** @param {Span[]} spans */
export const richText = (spans) => spans.map(styled);

/**
 * A modal that is open for as long as it is drawn.
 * @param {string} kind @param {string} title @param {() => unknown} close @param {unknown} content
 */
export function dialog(kind, title, close, content) {
  const cancel = (/** @type {Event} */ event) => {
    event.preventDefault();
    close();
  };
  const outside = (/** @type {Event} */ event) => event.target === event.currentTarget && close();
  return html`<dialog class=${kind} aria-label=${title} @cancel=${cancel} @mousedown=${outside}>
    <div class="sheet">
      <div class="sheet-top">
        <h2>${title}</h2>
        ${iconButton("x", t("close"), close)}
      </div>
      ${content}
    </div>
  </dialog>`;
}

/** What had the focus before each open dialog. @type {Map<HTMLDialogElement, Element | null>} */
const openers = new Map();

/** A dialog is removed rather than closed, so the browser does not give the focus back by itself. */
export function openDialogs() {
  for (const [element, opener] of [...openers].reverse()) {
    if (element.isConnected) continue;
    openers.delete(element);
    if (document.activeElement === document.body && opener instanceof HTMLElement)
      opener.focus({ preventScroll: true });
  }
  for (const element of document.querySelectorAll("dialog")) {
    if (element.open) continue;
    openers.set(element, document.activeElement);
    element.showModal();
  }
}

/** @param {(data: FormData, form: HTMLFormElement) => unknown} act */
export function submitted(act) {
  return (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.currentTarget);
    act(new FormData(form, event.submitter), form);
  };
}
