// The game's files. It needs them at once, so each tab has all of them in memory. A change goes on to IndexedDB and to
// the other tabs. Locks are in localStorage, which every tab can read at once.

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** @typedef {{ tab: string, at: number }} Lock */

const STORE = "files";
/** Of the database. */
const VERSION = 1;
const RETRY_MS = 2000;
const ROLL_CALL_MS = 1000;
/** Only the latest file of each of these folders is kept, and only in memory. */
const PASSING = /^(exports|incoming)\//;
const LOCK = "bullion lock ";
const UNSAVED = "bullion unsaved ";
const TAB = "bullion tab ";

const tab = `${TAB}${Math.random()}`;
/** @type {Map<string, Bytes>} */
const files = new Map();
/** @type {Map<string, Bytes | undefined>} Changes that the database has yet to confirm. */
const unsaved = new Map();
/** @type {Set<string>} */
const held = new Set();
/** The tabs that were open at a time. */
let rollCall = { tabs: new Set([tab]), at: Number.POSITIVE_INFINITY };
/** @type {IDBDatabase | undefined} */
let database;
/** @type {BroadcastChannel | undefined} */
let otherTabs;
/** @type {Storage | undefined} */
let shared;
let isSaving = false;
let hasFailed = false;
let hasAskedToPersist = false;
let onFailure = () => {};

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @param {string} path
 * @param {Bytes | undefined} bytes
 */
function set(path, bytes) {
  if (bytes) files.set(path, bytes);
  else files.delete(path);
}

/** A tab holds a Web Lock for as long as it lives, however it ends. */
async function callRoll() {
  const at = Date.now();
  const names = (await navigator.locks.query()).held?.map((lock) => lock.name ?? "");
  rollCall = { tabs: new Set(names), at };
}

/** @param {Lock} lock */
function isAlive(lock) {
  return rollCall.tabs.has(lock.tab) || lock.at >= rollCall.at;
}

/**
 * Returns whether anything will outlast the page.
 * @param {() => void} whenRefused
 */
export async function open(whenRefused) {
  onFailure = whenRefused;
  try {
    shared = localStorage;
    // A page that is not served securely has no Web Locks, and takes every other tab to have gone.
    if (navigator.locks) {
      await new Promise((granted) => navigator.locks.request(tab, () => new Promise(() => granted(null))));
      await callRoll();
      setInterval(callRoll, ROLL_CALL_MS);
    }
    const opening = indexedDB.open("bullion", VERSION);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    const opened = await resultOf(opening);
    /** @type {Set<string>} */
    const newer = new Set();
    otherTabs = new BroadcastChannel("bullion files");
    otherTabs.onmessage = ({ data: [path, bytes] }) => {
      newer.add(path);
      unsaved.delete(path);
      set(path, bytes);
    };
    const store = opened.transaction(STORE).objectStore(STORE);
    const [paths, contents] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]);
    for (const [index, path] of paths.map(String).entries()) {
      if (!newer.has(path)) set(path, contents[index]);
    }
    database = opened;
    takeUpUnsaved(shared);
    return true;
  } catch (error) {
    console.warn(error);
    return false;
  }
}

/**
 * What tabs that have gone could not wait for.
 * @param {Storage} storage
 */
function takeUpUnsaved(storage) {
  for (const key of Object.keys(storage).filter((key) => key.startsWith(UNSAVED))) {
    /** @type {string | null} */
    const text = JSON.parse(storage.getItem(key) ?? "null");
    const bytes = text === null ? undefined : Uint8Array.from(text, (letter) => letter.charCodeAt(0));
    change(key.slice(UNSAVED.length), bytes);
  }
  noteUnsaved();
}

/**
 * The database may never get to finish once the page has gone, so the rest is put where the next visit finds it. Any
 * later change to a file, in any tab, takes its note away.
 */
export function noteUnsaved() {
  for (const [path, bytes] of unsaved) {
    const text = bytes ? Array.from(bytes, (byte) => String.fromCharCode(byte)).join("") : null;
    try {
      shared?.setItem(UNSAVED + path, JSON.stringify(text));
    } catch (error) {
      console.warn(error);
    }
  }
}

/** @param {IDBDatabase} to */
async function save(to) {
  // The changes of one job go in together.
  await Promise.resolve();
  while (unsaved.size > 0) {
    const changes = [...unsaved];
    try {
      const transaction = to.transaction(STORE, "readwrite");
      const store = transaction.objectStore(STORE);
      for (const [path, bytes] of changes) {
        if (bytes) store.put(bytes, path);
        else store.delete(path);
      }
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      for (const [path] of changes.filter(([path, bytes]) => unsaved.has(path) && unsaved.get(path) === bytes)) {
        unsaved.delete(path);
        shared?.removeItem(UNSAVED + path);
      }
      hasFailed = false;
    } catch (error) {
      console.warn(error);
      if (!hasFailed) onFailure();
      hasFailed = true;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
  isSaving = false;
}

/**
 * @param {string} path
 * @param {Bytes | undefined} bytes
 */
function change(path, bytes) {
  const passing = path.match(PASSING)?.[1];
  for (const earlier of passing ? list(passing) : []) files.delete(earlier);
  set(path, bytes);
  if (passing || !database) return;
  otherTabs?.postMessage([path, bytes]);
  shared?.removeItem(UNSAVED + path);
  unsaved.set(path, bytes);
  if (!isSaving) {
    isSaving = true;
    save(database);
  }
  // Otherwise a browser that is short of room may clear it all. Some ask the player, who by now has something to lose.
  if (path.startsWith("records/") && !hasAskedToPersist) {
    hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(console.warn);
  }
}

/**
 * @param {string} path
 * @param {number} most
 */
export function read(path, most) {
  return files.get(path)?.subarray(0, most);
}

/**
 * @param {string} path
 * @param {Uint8Array} bytes A view of the game's memory, which is copied.
 */
export function write(path, bytes) {
  change(path, new Uint8Array(bytes));
}

/** @param {string} path */
export function remove(path) {
  if (files.has(path)) change(path, undefined);
}

/** @param {string} folder */
export function list(folder) {
  return [...files.keys()].filter((path) => path.lastIndexOf("/") === folder.length && path.startsWith(folder));
}

/** @param {string} path */
export function lock(path) {
  if (held.has(path)) return false;
  try {
    const other = shared?.getItem(LOCK + path);
    if (other && isAlive(JSON.parse(other))) return false;
    shared?.setItem(LOCK + path, JSON.stringify({ tab, at: Date.now() }));
  } catch (error) {
    // A game that other tabs cannot be warned of is still worth saving.
    console.warn(error);
  }
  held.add(path);
  return true;
}

/** @param {string} path */
export function unlock(path) {
  held.delete(path);
  shared?.removeItem(LOCK + path);
}
