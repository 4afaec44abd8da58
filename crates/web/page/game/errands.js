// Long thinking goes to workers, each of which runs a copy of the game's module.

import { answerErrand } from "./bullion.js";

/** @typedef {(reply?: string) => void} Listener It is given each reply, and then nothing. */

/** @type {WebAssembly.Module | undefined} */
let module;

/** @param {WebAssembly.Module} compiled */
export function setModule(compiled) {
  module = compiled;
}

/** One queue of them. Its worker starts with the first. */
export class Errands {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {[string, Listener][]} */
  #waiting = [];

  /**
   * @param {string} request
   * @param {Listener} listener
   */
  send(request, listener) {
    this.#waiting.push([request, listener]);
    this.#worker ??= this.#start();
    this.#worker.postMessage(request);
  }

  close() {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#waiting = [];
  }

  #start() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.postMessage(module);
    worker.onmessage = ({ data }) => {
      const [, listener] = (data === null ? this.#waiting.shift() : this.#waiting[0]) ?? [];
      listener?.(data ?? undefined);
    };
    worker.onerror = (event) => {
      const left = this.#waiting;
      this.close();
      // One that has panicked would do so again. One that never started, as after a new release, need not stop the game.
      const hasStarted = event instanceof ErrorEvent;
      event.preventDefault();
      for (const [request, listener] of left) {
        if (!hasStarted) answerErrand(request, listener);
        listener();
      }
    };
    return worker;
  }
}
