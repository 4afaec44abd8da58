// Gamepads, which a page must ask about, as it is told of no presses.

import { hooks } from "./host.js";

const POLL_MS = 4;
const DPAD_UP = 12;

/**
 * @param {import("./bullion.js").Game} game
 * @param {AbortSignal} signal
 */
export function listenToPads(game, signal) {
  /** @type {Map<number, { buttons: boolean[], stick: string }>} */
  const seen = new Map();
  let timer = 0;

  /** @param {Gamepad} pad */
  const read = (pad) => {
    const before = seen.get(pad.index);
    const [right = 0, down = 0] = pad.axes;
    const state = {
      buttons: pad.buttons.map((button) => button.pressed),
      stick: `${right.toFixed(2)} ${down.toFixed(2)}`,
    };
    seen.set(pad.index, state);
    const changed = [...state.buttons.keys()].filter(
      (number) => state.buttons[number] !== Boolean(before?.buttons[number]),
    );
    // Up comes last, so that a diagonal from rest is no hard drop.
    changed.sort((a, b) => Number(a === DPAD_UP) - Number(b === DPAD_UP));
    const stamp = Math.min(pad.timestamp, performance.now());
    for (const number of changed) game.padButton(pad.index, number, state.buttons[number] === true, stamp);
    if (state.stick !== before?.stick) game.padStick(pad.index, right, down, stamp);
    if (changed.length > 0 || state.stick !== before?.stick) hooks.wake();
  };
  const poll = () => {
    clearTimeout(timer);
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    if (signal.aborted || pads.length === 0) return;
    pads.forEach(read);
    timer = setTimeout(poll, POLL_MS);
  };
  /** @param {GamepadEvent} event */
  const forget = (event) => {
    seen.delete(event.gamepad.index);
    game.padUnplugged(event.gamepad.index, event.timeStamp);
    hooks.wake();
  };
  addEventListener("gamepadconnected", poll, { signal });
  addEventListener("gamepaddisconnected", forget, { signal });
  // One may have been pressed while the game loaded.
  if ("getGamepads" in navigator) poll();
}
