// Quiet notes, made here, so there is nothing to download.

import { look } from "./look.js";

const LOUDNESS = 0.05;
const LOWEST = 262; // hertz
const SCALE = [0, 2, 4, 7, 9]; // pentatonic, so that any notes agree
const HIGHEST_STEP = 14;

/** @type {AudioContext | undefined} */
let audio;

/**
 * @param {number} step of the scale
 * @param {number} length in seconds
 * @param {number} delay
 */
function note(step, length, delay = 0) {
  // A browser allows no sound before a tap.
  if (!look.settings.sound || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
  const frequency = LOWEST * 2 ** (Math.floor(step / 5) + SCALE[((step % 5) + 5) % 5] / 12);
  const [tone, volume] = [new OscillatorNode(audio, { type: "triangle", frequency }), new GainNode(audio, { gain: 0 })];
  const start = audio.currentTime + delay;
  volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(LOUDNESS, start + 0.006);
  volume.gain.exponentialRampToValueAtTime(LOUDNESS / 100, start + length);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(start + length);
}

/**
 * Starting the audio takes time, so the frame goes first.
 * @type {typeof note}
 */
const soon = (...how) => void requestAnimationFrame(() => setTimeout(note, 0, ...how));

export const sounds = {
  /** @param {number} run the cards played since the last draw */
  play: (run) => soon(Math.min(run - 1, HIGHEST_STEP), 0.35),
  draw: () => soon(-2, 0.07),
  misfit: () => soon(-5, 0.14),
  clear() {
    for (const [n, step] of [5, 7, 8, 10, 8, 10, 12, 15].entries()) soon(step, 0.7, 0.3 + 0.1 * n);
  },
};
