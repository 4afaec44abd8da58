// Loads the game, and joins it to the page.

import init, { Game, words } from "./bullion.js";
import { element, stopWith } from "./cover.js";
import { setModule } from "./errands.js";
import * as files from "./files.js";
import { Frames } from "./frames.js";
import { bringIn, hooks } from "./host.js";
import { isInputWaiting, listenToKeys } from "./keys.js";
import { listenToPads } from "./pads.js";
import { listenToPointers } from "./pointers.js";
import { playSound } from "./sound.js";

/** Timers run the game this far behind the clock, so that a key on its way still counts from its own stamp. */
const TIMER_LAG_MS = 8;

/** @param {import("./host.js").Word} name */
const say = (name) => /** @type {string} */ (JSON.parse(words())[name]);

async function fetchModule() {
  const response = await fetch(new URL("bullion_bg.wasm.gz", import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${response.status} ${response.statusText}`);
  const progress = element("progress", HTMLProgressElement);
  progress.max = Number(document.body.dataset.bytes);
  const counter = new TransformStream({
    /** @param {Uint8Array} chunk */
    transform(chunk, controller) {
      progress.value += chunk.length;
      controller.enqueue(chunk);
    },
  });
  const fetched = await new Response(response.body.pipeThrough(counter)).blob();
  // Some hosts have the browser unpack it on the way.
  const isPacked = new Uint8Array(await fetched.slice(0, 1).arrayBuffer())[0] !== 0;
  const stream = isPacked ? fetched.stream().pipeThrough(new DecompressionStream("gzip")) : fetched.stream();
  return WebAssembly.compileStreaming(new Response(stream, { headers: { "Content-Type": "application/wasm" } }));
}

/** A link is followed once, so that a reload leads to the game that was in play. */
function takeLink() {
  const fragment = location.hash.slice(1);
  if (fragment) history.replaceState(null, "", location.pathname + location.search);
  return fragment;
}

/**
 * @param {Game} game
 * @param {AbortSignal} signal
 */
function keepRunning(game, signal) {
  let timer = 0;
  const update = () => {
    clearTimeout(timer);
    if (signal.aborted) return;
    timer = setTimeout(update, isInputWaiting() ? 1 : game.update(performance.now() - TIMER_LAG_MS));
  };
  // Unlike a timer, a message is not slowed in a hidden tab.
  const channel = new MessageChannel();
  let isPlanned = false;
  channel.port1.onmessage = () => {
    isPlanned = false;
    if (!signal.aborted) game.runJobs();
  };
  hooks.planJobs = () => {
    if (!isPlanned) channel.port2.postMessage(null);
    isPlanned = true;
  };
  hooks.planJobs();
  return update;
}

/**
 * @param {Game} game
 * @param {AbortController} running
 */
function listenToPage(game, running) {
  const options = { signal: running.signal };
  const save = () => {
    game.saveNow();
    files.noteUnsaved();
  };
  const close = () => {
    running.abort();
    game.close();
    files.noteUnsaved();
  };
  /** @param {FocusEvent} event */
  const followFocus = (event) => {
    game.focus(event.type === "focus", event.timeStamp);
    hooks.wake();
  };
  const followLink = () => {
    const fragment = takeLink();
    if (fragment) game.openLink(fragment);
    hooks.wake();
  };
  /** @param {DragEvent} event */
  const openDropped = async (event) => {
    event.preventDefault();
    const path = await bringIn(event.dataTransfer?.files[0]);
    if (path) game.openFile(path);
  };
  addEventListener("blur", followFocus, options);
  addEventListener("focus", followFocus, options);
  addEventListener("hashchange", followLink, options);
  addEventListener("dragover", (event) => event.preventDefault(), options);
  addEventListener("drop", openDropped, options);
  addEventListener("pagehide", close, options);
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  document.addEventListener("visibilitychange", () => (document.hidden ? save() : hooks.wake()), options);
}

async function start() {
  // Fonts that are fetched once it is in charge are kept too.
  navigator.serviceWorker?.register("offline.js").catch(console.warn);
  const [module, isStored] = await Promise.all([fetchModule(), files.open(() => hooks.warn("notSaved"))]);
  await init({ module_or_path: module });
  setModule(module);

  const isHandheld = matchMedia("(pointer: coarse)").matches && !matchMedia("(any-pointer: fine)").matches;
  const game = new Game(takeLink(), [...navigator.languages], isHandheld);
  const running = new AbortController();
  const lastWords = () => ({ crashed: say("crashed"), reload: say("reload") });
  let last = lastWords();
  /** @param {string} message */
  const stop = (message) => {
    running.abort();
    files.noteUnsaved();
    stopWith(message, last.reload);
  };
  /** @param {unknown} error */
  const stopIfPanic = (error) => {
    if (error instanceof WebAssembly.RuntimeError) stop(last.crashed);
  };
  addEventListener("error", (event) => stopIfPanic(event.error));
  addEventListener("unhandledrejection", (event) => stopIfPanic(event.reason));

  const update = keepRunning(game, running.signal);
  const frames = new Frames(game, running.signal, {
    afterFrame: update,
    onLanguage: () => {
      last = lastWords();
    },
    onFailure: () => stop(say("noGraphics")),
  });
  hooks.wake = () => frames.request();
  hooks.warn = (name) => {
    if (!running.signal.aborted) game.warn(say(name));
    frames.request();
  };
  listenToPage(game, running);
  listenToKeys(game, running.signal);
  listenToPointers(game, running.signal);
  listenToPads(game, running.signal);
  playSound(game, running.signal);
  await frames.openScreen();
  if (!isStored) hooks.warn("noStorage");
}

// The game's own words are in what has failed to come.
start().catch((error) => stopWith(`Bullion could not be loaded: ${error}`, "Reload"));
