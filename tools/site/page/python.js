// One Python, started afresh or from an image of another's memory.

import { system } from "./wasi.js";

/**
 * All that a worker needs to start one.
 * @typedef {{ module: WebAssembly.Module, library: Blob, image?: Blob }} Kit
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {() => number} start
 * @property {(size: number) => number} room
 * @property {(message: number, textSize: number, dataSize: number) => number} call
 */

const PAGE = 65536; // bytes

/** An exception in Python. After any other error, that Python is of no more use. */
export class PythonError extends Error {}

/**
 * @param {Kit} kit
 * @param {() => void} onClock A job reads the clock as it goes, so this can stop it by throwing.
 */
export async function startPython(kit, onClock = () => {}) {
  /** @type {{ text: string, data: Uint8Array<ArrayBuffer> }} */
  let replied;
  /** @type {(start: number, size: number) => Uint8Array<ArrayBuffer>} */
  const bytes = (start, size) => new Uint8Array(python.memory.buffer, start, size);
  const host = {
    /** @type {(...places: number[]) => void} */
    reply(text, textSize, data, dataSize) {
      replied = { text: new TextDecoder().decode(bytes(text, textSize)), data: bytes(data, dataSize).slice() };
    },
    /** @param {number} time */
    seconds_east: (time) => -60 * new Date(1000 * time).getTimezoneOffset(),
  };
  const wasi_snapshot_preview1 = system(kit.library, () => python.memory.buffer, onClock);
  const { exports } = await WebAssembly.instantiate(kit.module, { host, wasi_snapshot_preview1 });
  const python = /** @type {Exports} */ (/** @type {unknown} */ (exports));
  const size = () => python.memory.buffer.byteLength;

  if (kit.image) {
    python.memory.grow((kit.image.size - size()) / PAGE);
    bytes(0, kit.image.size).set(new Uint8Array(await kit.image.arrayBuffer()));
  } else {
    python._initialize();
    if (python.start()) throw new Error("Python could not start");
  }

  return {
    size,
    /** Between calls no file is open and the stack is empty, so its memory is all of it. */
    image: () => new Blob([bytes(0, size())]),
    /** See `call` in _web/worker.py. */
    call(text = "", data = new Uint8Array()) {
      const encoded = new TextEncoder().encode(text);
      const message = python.room(encoded.length + data.length);
      if (!message) throw new PythonError("there is not enough memory");
      bytes(message, encoded.length).set(encoded);
      bytes(message + encoded.length, data.length).set(data);
      if (python.call(message, encoded.length, data.length)) throw new PythonError("see the browser's console");
      return replied;
    },
  };
}
