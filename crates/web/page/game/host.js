// What `src/host.rs` asks of the page. A worker loads this too, so nothing here touches the page until it is called.

import { mostBytesOpened } from "./bullion.js";
import * as files from "./files.js";

/** @typedef {"crashed" | "noClipboard" | "noFont" | "noGraphics" | "noSound" | "noStorage" | "notSaved" | "reload" | "tooLarge"} Word */

const FONT_RETRY_MS = 30_000;

/** None of these calls the game at once, as the game may be the caller, but for `warn`. */
export const hooks = {
  wake: () => {},
  planJobs: () => {},
  /** @type {(name: Word) => void} */
  warn: () => {},
};

export function wake() {
  hooks.wake();
}

export function planJobs() {
  hooks.planJobs();
}

/** Below 2^53. */
export function randomSeed() {
  return Number((crypto.getRandomValues(new BigUint64Array(1))[0] ?? 0n) >> 11n);
}

/**
 * @param {Blob} blob
 * @param {string} name
 */
export function offerFile(blob, name) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {string} path */
export function download(path) {
  const bytes = files.read(path, Number.POSITIVE_INFINITY);
  if (bytes) offerFile(new Blob([bytes]), path.slice(path.lastIndexOf("/") + 1));
}

/**
 * Puts one of the player's files where the game can read it, and returns its path there.
 * @param {File | undefined} file
 */
export async function bringIn(file) {
  if (!file) return undefined;
  if (file.size > mostBytesOpened()) {
    hooks.warn("tooLarge");
    return undefined;
  }
  const path = `incoming/${file.name}`;
  files.write(path, new Uint8Array(await file.arrayBuffer()));
  return path;
}

/** @param {(path: string | undefined) => void} then */
export function chooseFile(then) {
  const input = Object.assign(document.createElement("input"), { type: "file", accept: ".zip" });
  input.onchange = async () => then(await bringIn(input.files?.[0]).catch(() => undefined));
  input.oncancel = () => then(undefined);
  input.click();
}

/** @type {Map<string, Uint8Array | undefined>} */
const fonts = new Map();

/** @param {string} name */
async function fetchFont(name) {
  try {
    const response = await fetch(new URL(`fonts/${name}`, import.meta.url));
    if (!response.ok) throw new Error(response.statusText);
    fonts.set(name, new Uint8Array(await response.arrayBuffer()));
    wake();
    // The first visit's service worker was not yet in charge, and so has not kept it.
    if (navigator.serviceWorker && !navigator.serviceWorker.controller) {
      navigator.serviceWorker.addEventListener("controllerchange", () => fetch(response.url), { once: true });
    }
  } catch {
    hooks.warn("noFont");
    setTimeout(() => fonts.delete(name), FONT_RETRY_MS);
  }
}

/** @param {string} name */
export function font(name) {
  if (!fonts.has(name)) {
    fonts.set(name, undefined);
    fetchFont(name);
  }
  return fonts.get(name);
}
