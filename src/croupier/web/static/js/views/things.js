import { icon } from "./parts.js";
import { html } from "../../vendor/lit-html.js";

/** Minecraft's own pictures cannot be shipped, so an item gets an icon of its kind. @type {[RegExp, string, string][]} */
const KINDS = [
  [/diamond|prismarine|ice/, "gem", "#5de1f0"],
  [/emerald|lime|green/, "gem", "#2ee58a"],
  [/amethyst|purple|ender/, "gem", "#c79bff"],
  [/gold|sunflower/, "coins", "#ffd34e"],
  [/head|skull|name_tag/, "user", "#8fc2ff"],
  [/book|paper|map|sign/, "book-open", "#e8d5b0"],
  [/clock/, "history", "#ffd34e"],
  [/sword|axe|bow|trident/, "swords", "#c9d6e8"],
  [/star|totem|beacon/, "trophy", "#ffd34e"],
  [/barrier|red_/, "x", "#ff7b8f"],
];

/** @param {string} item */
export function itemPicture(item) {
  const [, name, colour] = KINDS.find(([pattern]) => pattern.test(item)) ?? [null, "package", "#d8b48a"];
  return html`<i class="item" .style=${`color: ${colour}`}>${icon(name)}</i>`;
}
