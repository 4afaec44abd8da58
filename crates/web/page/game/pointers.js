// The mouse and fingers.

import { Phase } from "./bullion.js";
import { element } from "./cover.js";
import { hooks } from "./host.js";

const LINE_PIXELS = 32;

/**
 * @param {import("./bullion.js").Game} game
 * @param {AbortSignal} signal
 */
export function listenToPointers(game, signal) {
  const stage = element("stage", HTMLElement);
  const options = { signal, passive: false };
  /** @param {Phase} phase */
  const report = (phase) => (/** @type {PointerEvent} */ event) => {
    const box = stage.getBoundingClientRect();
    const scale = (stage.querySelector("canvas")?.width ?? 0) / box.width;
    const [x, y] = [(event.clientX - box.left) * scale, (event.clientY - box.top) * scale];
    if (phase === Phase.Down) stage.setPointerCapture(event.pointerId);
    if (event.pointerType === "mouse") game.mouse(phase, x, y, event.button === 2);
    else game.touch(event.pointerId, phase, x, y, event.timeStamp);
    hooks.wake();
  };
  stage.addEventListener("pointerdown", report(Phase.Down), options);
  stage.addEventListener("pointermove", report(Phase.Move), options);
  stage.addEventListener("pointerup", report(Phase.Up), options);
  stage.addEventListener("pointercancel", report(Phase.Cancel), options);
  stage.addEventListener("pointerleave", report(Phase.Cancel), options);
  /** @param {WheelEvent} event */
  const scroll = (event) => {
    if (event.ctrlKey) return;
    event.preventDefault();
    const unit = devicePixelRatio * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS);
    game.wheel(event.deltaX * unit, event.deltaY * unit);
    hooks.wake();
  };
  stage.addEventListener("wheel", scroll, options);
  // A click must not take the focus from the field that is being typed in, nor a double tap zoom.
  stage.addEventListener("mousedown", (event) => document.hasFocus() && event.preventDefault(), options);
  stage.addEventListener("touchend", (event) => event.cancelable && event.preventDefault(), options);
  stage.addEventListener("contextmenu", (event) => event.preventDefault(), options);
}
