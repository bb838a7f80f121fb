// As much of an operating system as Python needs here: a clock, random bytes, the console, and one
// file to read. The layouts and numbers are those of WASI's first preview.

const LIBRARY = "library.zip";
const [ROOT, CONSOLE, FOLDER, FILE] = [3, 2, 3, 4]; // a descriptor, and three kinds of file
const [BAD_DESCRIPTOR, NO_FILE, NOT_SUPPORTED] = [8, 44, 52];

/**
 * @param {Blob} library
 * @param {() => ArrayBuffer} memory
 * @param {() => void} onClock
 * @returns {WebAssembly.ModuleImports}
 */
export function system(library, memory, onClock) {
  /** @type {Map<number, number>} Where each open descriptor stands in the library. */
  const places = new Map();
  let lastOpened = ROOT;
  /** @type {Uint8Array | undefined} A Python that starts from an image may never read it. */
  let contents;
  let printed = "";

  const view = () => new DataView(memory());
  /** @type {(start: number, size: number) => Uint8Array<ArrayBuffer>} */
  const bytes = (start, size) => new Uint8Array(memory(), start, size);
  /** @type {(start: number, size: number) => string} */
  const text = (start, size) => new TextDecoder().decode(bytes(start, size));
  /** @type {(at: number, value: number) => void} */
  const put32 = (at, value) => view().setUint32(at, value, true);
  /** @type {(at: number, value: number) => void} */
  const put64 = (at, value) => view().setBigUint64(at, BigInt(Math.round(value)), true);
  /** @param {number} descriptor */
  const kindOf = (descriptor) => (descriptor < ROOT ? CONSOLE : descriptor === ROOT ? FOLDER : FILE);

  /** @type {(list: number, count: number, out: number, move: (start: number, size: number) => number) => void} */
  function transfer(list, count, out, move) {
    let total = 0;
    for (let at = list; at < list + 8 * count; at += 8) {
      total += move(view().getUint32(at, true), view().getUint32(at + 4, true));
    }
    put32(out, total);
  }

  /** @type {(kind: number, out: number) => void} */
  function describe(kind, out) {
    bytes(out, 64).fill(0)[16] = kind;
    put64(out + 32, kind === FILE ? library.size : 0);
  }

  /** @type {Record<string, (...values: number[]) => unknown>} Each returns an error's number, or nothing. */
  const calls = {
    clock_time_get(clock, _precision, out) {
      onClock();
      put64(out, 1e6 * (clock ? performance.timeOrigin + performance.now() : Date.now()));
    },
    random_get: (start, size) => void crypto.getRandomValues(bytes(start, size)),
    environ_sizes_get(count, size) {
      put32(count, 0);
      put32(size, 0);
    },
    fd_prestat_get: (descriptor, out) => (descriptor === ROOT ? put64(out, 2 ** 32) : BAD_DESCRIPTOR),
    fd_prestat_dir_name: (_descriptor, out) => view().setUint8(out, "/".charCodeAt(0)),
    fd_fdstat_get: (descriptor, out) => void bytes(out, 24).fill(255).fill(0, 0, 8).set([kindOf(descriptor)]),
    fd_filestat_get: (descriptor, out) => describe(kindOf(descriptor), out),
    path_filestat_get: (_folder, _flags, path, size, out) => (text(path, size) === LIBRARY ? describe(FILE, out) : NO_FILE),
    path_open(_folder, _flags, path, size, _how, _rights, _inherited, _mode, out) {
      if (text(path, size) !== LIBRARY) return NO_FILE;
      places.set(++lastOpened, 0);
      return put32(out, lastOpened);
    },
    fd_close: (descriptor) => void places.delete(descriptor),
    fd_seek(descriptor, offset, whence, out) {
      const place = places.get(descriptor);
      if (place === undefined) return NOT_SUPPORTED;
      const next = [0, place, library.size][whence] + Number(offset);
      places.set(descriptor, next);
      return put64(out, next);
    },
    fd_tell: (descriptor, out) => calls.fd_seek(descriptor, 0, 1, out),
    fd_read: (descriptor, list, count, out) =>
      transfer(list, count, out, (start, size) => {
        const place = places.get(descriptor) ?? library.size;
        contents ??= new Uint8Array(new FileReaderSync().readAsArrayBuffer(library));
        const part = contents.subarray(place, place + size);
        bytes(start, size).set(part);
        places.set(descriptor, place + part.length);
        return part.length;
      }),
    fd_write: (_descriptor, list, count, out) =>
      transfer(list, count, out, (start, size) => {
        const lines = (printed + text(start, size)).split("\n");
        printed = lines.pop() ?? "";
        for (const line of lines) console.error(line);
        return size;
      }),
    proc_exit() {
      throw new Error("Python has stopped");
    },
  };
  return new Proxy(calls, { get: (_calls, name) => calls[String(name)] ?? (() => NOT_SUPPORTED) });
}
