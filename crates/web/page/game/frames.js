// The canvas: frames when they are due, and what each asks of the page.

import { Screen } from "./bullion.js";
import { element, uncover } from "./cover.js";
import { hooks, offerFile } from "./host.js";
import { isInputWaiting, placeCaret } from "./keys.js";
import { showLabels } from "./labels.js";

/**
 * As in `src/game.rs`.
 * @typedef {object} Wishes
 * @property {number | null} nextFrame
 * @property {string} cursor
 * @property {string | null} copy
 * @property {boolean} paste
 * @property {[number, number] | null} caret
 * @property {boolean} fullScreen
 * @property {boolean} screenshot
 * @property {string} language
 * @property {import("./labels.js").Label[] | null} labels
 * @property {string | null} fault
 */

/** @typedef {{ afterFrame: () => void, onLanguage: () => void, onFailure: () => void }} Listeners */

/** So many devices may fail within a minute, before the game gives up. */
const MOST_FAULTS = 3;

export class Frames {
  #game;
  #signal;
  #listeners;
  #stage = element("stage", HTMLElement);
  /** @type {HTMLCanvasElement | undefined} */
  #canvas;
  /** In the display's own pixels. */
  #size = [1, 1];
  #longestSide = 1;
  #triesWebGpu;
  #recentFaults = 0;
  #isRequested = false;
  #isFullScreen = false;
  #timer = 0;

  /**
   * @param {import("./bullion.js").Game} game
   * @param {AbortSignal} signal
   * @param {Listeners} listeners
   */
  constructor(game, signal, listeners) {
    this.#game = game;
    this.#signal = signal;
    this.#listeners = listeners;
    this.#triesWebGpu = "gpu" in navigator && game.allowsWebGpu();
    this.#watchSize();
    document.addEventListener("fullscreenchange", () => this.#noteFullScreen(), { signal });
  }

  /** WebGPU comes first, and WebGL 2 if that is missing or has ever failed. */
  async openScreen() {
    this.#canvas?.remove();
    this.#canvas = undefined;
    const canvas = document.createElement("canvas");
    try {
      this.#longestSide = this.#game.attach(await Screen.open(canvas, this.#triesWebGpu));
    } catch (error) {
      console.info(error);
      if (!this.#triesWebGpu) return this.#listeners.onFailure();
      this.#triesWebGpu = false;
      await this.openScreen();
      return;
    }
    canvas.dataset.backend = this.#triesWebGpu ? "webgpu" : "webgl2";
    canvas.addEventListener("webglcontextlost", () => canvas === this.#canvas && this.#recover("the context was lost"));
    this.#stage.prepend(canvas);
    this.#canvas = canvas;
    this.request();
  }

  request() {
    if (this.#isRequested) return;
    this.#isRequested = true;
    requestAnimationFrame((stamp) => {
      this.#isRequested = false;
      if (isInputWaiting()) this.request();
      else if (this.#canvas && !this.#signal.aborted) this.#draw(this.#canvas, stamp);
    });
  }

  #watchSize() {
    const observer = new ResizeObserver(([entry]) => {
      if (!entry) return;
      const rough = [entry.contentRect.width, entry.contentRect.height].map((side) => side * devicePixelRatio);
      const box = entry.devicePixelContentBoxSize?.[0];
      // Only this is exact at a fractional ratio, but an emulated ratio leaves it out of account.
      const isExact = box && Math.abs(box.inlineSize - (rough[0] ?? 0)) < 2;
      this.#size = isExact ? [box.inlineSize, box.blockSize] : rough;
      this.request();
    });
    try {
      observer.observe(this.#stage, { box: "device-pixel-content-box" });
    } catch {
      observer.observe(this.#stage);
    }
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {number} stamp
   */
  #draw(canvas, stamp) {
    const shrink = Math.min(1, this.#longestSide / Math.max(...this.#size));
    const [width = 1, height = 1] = this.#size.map((side) => Math.max(1, Math.round(side * shrink)));
    /** @type {Wishes} */
    const wishes = JSON.parse(this.#game.frame(width, height, devicePixelRatio * shrink, stamp));
    if (wishes.fault) return this.#recover(wishes.fault);
    clearTimeout(this.#timer);
    if (wishes.nextFrame === 0) this.request();
    else if (wishes.nextFrame !== null) this.#timer = setTimeout(() => this.request(), wishes.nextFrame);
    if (wishes.screenshot) canvas.toBlob((blob) => blob && offerFile(blob, "bullion.png"));
    this.#grant(wishes);
    uncover();
    this.#listeners.afterFrame();
  }

  /** @param {Wishes} wishes */
  #grant(wishes) {
    this.#stage.style.cursor = wishes.cursor;
    placeCaret(wishes.caret);
    if (wishes.labels) showLabels(wishes.labels, this.#game);
    if (wishes.language !== document.documentElement.lang) {
      document.documentElement.lang = wishes.language;
      this.#listeners.onLanguage();
    }
    if (wishes.copy !== null || wishes.paste) this.#useClipboard(wishes.copy).catch(() => hooks.warn("noClipboard"));
    if (wishes.fullScreen !== this.#isFullScreen) {
      this.#isFullScreen = wishes.fullScreen;
      this.#setFullScreen(wishes.fullScreen).catch(() => this.#noteFullScreen());
    }
  }

  /** @param {string | null} copy */
  async #useClipboard(copy) {
    if (copy !== null) return navigator.clipboard.writeText(copy);
    this.#game.paste(await navigator.clipboard.readText());
    this.request();
  }

  /** @param {boolean} isOn */
  async #setFullScreen(isOn) {
    if (!isOn) return document.exitFullscreen();
    await document.documentElement.requestFullscreen({ navigationUI: "hide" });
    // Then a tap of Esc still pauses, and only holding it leaves.
    const { keyboard } = /** @type {{ keyboard?: { lock?: (codes: string[]) => Promise<void> } }} */ (navigator);
    keyboard?.lock?.(["Escape"]).catch(console.info);
  }

  #noteFullScreen() {
    this.#isFullScreen = Boolean(document.fullscreenElement);
    this.#game.setFullScreen(this.#isFullScreen);
    this.request();
  }

  /** @param {string} fault */
  #recover(fault) {
    console.warn(fault);
    this.#game.saveNow();
    this.#triesWebGpu = false;
    this.#recentFaults += 1;
    setTimeout(() => this.#recentFaults--, 60_000);
    if (this.#recentFaults > MOST_FAULTS) this.#listeners.onFailure();
    else this.openScreen();
  }
}
