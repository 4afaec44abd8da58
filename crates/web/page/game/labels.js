// The menus' words, as unseen elements that a screen reader can read and press.

import { Phase } from "./bullion.js";
import { element } from "./cover.js";
import { hooks } from "./host.js";

/**
 * As in `src/labels.rs`.
 * @typedef {{ text: string, place: [number, number, number, number], isControl: boolean, isChosen: boolean }} Label
 */

/**
 * @param {Label[]} labels
 * @param {import("./bullion.js").Game} game
 */
export function showLabels(labels, game) {
  const list = element("labels", HTMLElement);
  // The elements stay, so that a reader keeps its place.
  while (list.children.length > labels.length) list.lastElementChild?.remove();
  for (const [index, { text, place, isControl }] of labels.entries()) {
    const item = list.children[index] ?? list.appendChild(document.createElement("div"));
    if (!(item instanceof HTMLElement)) continue;
    const [left, top, width, height] = place;
    Object.assign(item, { textContent: text, role: isControl ? "button" : null });
    const share = (/** @type {number} */ value) => `${value * 100}%`;
    Object.assign(item.style, { left: share(left), top: share(top), width: share(width), height: share(height) });
    item.onclick = () => {
      const canvas = document.querySelector("canvas");
      const [x, y] = [(left + width / 2) * (canvas?.width ?? 0), (top + height / 2) * (canvas?.height ?? 0)];
      for (const phase of [Phase.Down, Phase.Up]) game.mouse(phase, x, y, false);
      hooks.wake();
    };
  }
  const [spoken, chosen] = [element("spoken", HTMLElement), labels.find((label) => label.isChosen)?.text ?? ""];
  if (spoken.textContent !== chosen) spoken.textContent = chosen;
}
