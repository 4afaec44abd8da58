// Plays what the game synthesises, in short pieces that are queued a little ahead of their time.

import { hooks } from "./host.js";

const PIECE_FRAMES = 512;
const FILL_EVERY_MS = 8;
/** In seconds. The lead grows whenever the page has been too busy to keep up, and then shrinks slowly. */
const LEAST_LEAD = 0.045;
const MOST_LEAD = 0.3;
const GROWTH = 1.4;
const SHRINKING_A_PIECE = 0.9997;

/**
 * @param {import("./bullion.js").Game} game
 * @param {AudioContext} audio
 */
function filler(game, audio) {
  const stereo = new Float32Array(2 * PIECE_FRAMES);
  let lead = LEAST_LEAD;
  // Whole frames, so that the pieces join with no click.
  let nextFrame = 0;
  return () => {
    if (audio.state !== "running") return;
    const now = audio.currentTime * audio.sampleRate;
    if (nextFrame < now) {
      if (nextFrame > 0) lead = Math.min(lead * GROWTH, MOST_LEAD);
      nextFrame = Math.ceil(now) + 2 * PIECE_FRAMES;
    }
    for (; nextFrame < now + lead * audio.sampleRate; nextFrame += PIECE_FRAMES) {
      game.fillSound(stereo);
      const buffer = audio.createBuffer(2, PIECE_FRAMES, audio.sampleRate);
      for (const channel of [0, 1]) {
        const samples = buffer.getChannelData(channel);
        for (let frame = 0; frame < PIECE_FRAMES; frame++) samples[frame] = stereo[2 * frame + channel] ?? 0;
      }
      const source = new AudioBufferSourceNode(audio, { buffer });
      source.connect(audio.destination);
      source.start(nextFrame / audio.sampleRate);
      lead = Math.max(lead * SHRINKING_A_PIECE, LEAST_LEAD);
    }
  };
}

/**
 * A browser allows sound only after a key or a click.
 * @param {import("./bullion.js").Game} game
 * @param {AbortSignal} signal
 */
export function playSound(game, signal) {
  /** @type {AudioContext | null | undefined} Null once it has failed. */
  let audio;
  const open = () => {
    try {
      const opened = new AudioContext({ latencyHint: "interactive" });
      opened.addEventListener("error", () => hooks.warn("noSound"), { once: true });
      game.startSound(opened.sampleRate);
      const timer = setInterval(filler(game, opened), FILL_EVERY_MS);
      signal.addEventListener("abort", () => clearInterval(timer));
      return opened;
    } catch (error) {
      console.warn(error);
      hooks.warn("noSound");
      return null;
    }
  };
  const start = () => {
    if (audio === undefined) audio = open();
    if (audio && audio.state !== "running") audio.resume().catch(console.info);
  };
  for (const type of ["keydown", "pointerup", "gamepadconnected"]) addEventListener(type, start, { signal });
  const follow = () => (document.hidden ? audio?.suspend() : audio?.resume())?.catch(console.info);
  document.addEventListener("visibilitychange", follow, { signal });
}
