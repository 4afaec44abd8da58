// The keyboard and the clipboard. An unseen field takes what is typed, so that input methods and a phone's keyboard work.

import { KeyUse } from "./bullion.js";
import { element } from "./cover.js";
import { hooks } from "./host.js";

const EDITING_KEYS = new Set(["Backspace", "Delete", "ArrowLeft", "ArrowRight", "Home", "End"]);
const EDITING_SHORTCUTS = new Set(["a", "y", "z"]);
/** The field holds this between edits, as a phone reports no Backspace in an empty one. */
const FILLER = " ";

const field = () => element("typing", HTMLInputElement);

/** The game's time must not pass the stamp of a key that it has yet to be given. Not every browser can tell. */
export function isInputWaiting() {
  const { scheduling } = /** @type {{ scheduling?: { isInputPending?: () => boolean } }} */ (navigator);
  return scheduling?.isInputPending?.() ?? false;
}

/** @param {[number, number] | null} caret As shares of the canvas. */
export function placeCaret(caret) {
  const input = field();
  const hasFocus = document.activeElement === input;
  if (caret) Object.assign(input.style, { left: `${caret[0] * 100}%`, top: `${caret[1] * 100}%` });
  if (caret && !hasFocus) {
    input.value = FILLER;
    input.focus({ preventScroll: true });
  } else if (!caret && hasFocus) {
    input.blur();
  }
}

/**
 * @param {import("./bullion.js").Game} game
 * @param {KeyboardEvent} event
 */
function type(game, event) {
  const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey;
  if (EDITING_KEYS.has(event.key) || (isShortcut && EDITING_SHORTCUTS.has(event.key.toLowerCase()))) {
    game.edit(event.key);
    event.preventDefault();
  } else if (event.key.length === 1 && !isShortcut && document.activeElement !== field()) {
    // A digit starts the typing of a number.
    game.write(event.key);
    event.preventDefault();
  }
}

/**
 * @param {import("./bullion.js").Game} game
 * @param {KeyboardEvent} event
 */
function press(game, event) {
  game.modifiers(event.shiftKey, event.ctrlKey, event.altKey, event.metaKey);
  // A phone's keyboard gives no codes.
  const code = event.code || event.key;
  if (event.type === "keyup") return game.key(code, false, event.timeStamp);
  if (event.isComposing || event.key === "Process") return;
  const isPlain = !(event.shiftKey || event.ctrlKey || event.altKey || event.metaKey);
  if (isPlain && event.key.length === 1) game.keycap(code, event.key);
  const use = game.useOf(code);
  if (use === KeyUse.Typing) {
    type(game, event);
  } else if (use === KeyUse.Game) {
    event.preventDefault();
    if (!event.repeat) game.key(code, true, event.timeStamp);
  }
}

/**
 * @param {import("./bullion.js").Game} game
 * @param {AbortSignal} signal
 */
export function listenToKeys(game, signal) {
  const input = field();
  /**
   * @template {keyof HTMLElementEventMap} K
   * @param {K} type
   * @param {(event: HTMLElementEventMap[K]) => void} listener
   */
  const on = (type, listener) => {
    document.documentElement.addEventListener(type, listener, { signal });
    document.documentElement.addEventListener(type, () => hooks.wake(), { signal });
  };
  on("keydown", (event) => press(game, event));
  on("keyup", (event) => press(game, event));
  on("input", (event) => {
    if (!(event instanceof InputEvent) || event.isComposing) return;
    if (event.inputType === "insertText" && event.data) game.write(event.data);
    if (event.inputType === "deleteContentBackward") game.edit("Backspace");
    input.value = FILLER;
  });
  on("compositionupdate", (event) => game.compose(event.data, false));
  on("compositionend", (event) => {
    game.compose(event.data, true);
    input.value = FILLER;
  });
  on("paste", (event) => {
    event.preventDefault();
    game.paste(event.clipboardData?.getData("text/plain") ?? "");
  });
  on("copy", () => game.copy(false));
  on("cut", () => game.copy(true));

  const { keyboard } = /** @type {{ keyboard?: { getLayoutMap?: () => Promise<Map<string, string>> } }} */ (navigator);
  keyboard?.getLayoutMap?.().then((layout) => {
    for (const [code, text] of layout) game.keycap(code, text);
  }, console.info);
}
