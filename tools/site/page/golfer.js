// The first worker: it has the golfer and the record, and answers the page's messages in turn.

/** @import * as M from "./messages" */
/** @import { Kit } from "./python.js" */
/** @import { Mark } from "./storage.js" */

import { PARTS, RELEASE } from "./built.js";
import { PythonError, startPython } from "./python.js";
import { keepImage, keptImage, update } from "./storage.js";

/**
 * `fault` names the error that keeps the record from being saved. `grown` is in bytes since the start.
 * @typedef {{ message?: M.WorkerRequest["message"], task?: number, data?: Blob | Uint8Array<ArrayBuffer> }} Question
 * @typedef {Omit<M.WorkerReply, "unsaved"> & { job: Uint8Array<ArrayBuffer>, fault: string, grown: number }} Answer
 * @typedef {{ loaded: number } | { kit: Kit } | { failure: string } | { answer: Answer }} News
 */

const MUCH_NEWS = 20; // entries; after merging so many, a new image will save time
const PART = 50; // entries to merge at a time at the start, since Python's memory never shrinks

/** @type {(news: News) => void} */
const tell = (news) => postMessage(news);

/** @type {Awaited<ReturnType<typeof startPython>>} */
let python;
/** @type {Mark | undefined} How far the browser's record has been merged. */
let seen;
let isKept = true;
let merged = 0;
let firstSize = Infinity;

async function download() {
  const total = PARTS.reduce((sum, { size }) => sum + size, 0);
  let loaded = 0;
  const [code, library] = PARTS.map(async ({ name, type }) => {
    const response = await fetch(name);
    if (!response.ok || !response.body) throw new Error(`${name} is missing`);
    if (response.headers.has("unpacked")) return response; // by the service worker
    const counter = new TransformStream({
      transform(chunk, next) {
        loaded += chunk.length;
        tell({ loaded: loaded / total });
        next.enqueue(chunk);
      },
    });
    const body = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    return new Response(body, { headers: { "content-type": type } });
  });
  const [module, zip] = await Promise.all([WebAssembly.compileStreaming(code), library.then((each) => each.blob())]);
  tell({ loaded: 1 });
  return { module, library: zip };
}

/** Importing the game and reading the record take seconds, so an image of the outcome is kept. */
async function start() {
  const [kit, found] = await Promise.all([download(), keptImage()]);
  let kept = found?.release === RELEASE ? found : undefined;
  python = await startPython({ ...kit, image: kept?.image }).catch((error) => {
    if (!kept) throw error;
    kept = undefined;
    return startPython(kit);
  });
  [seen, isKept, merged] = [kept?.seen, true, 0];
  await answer({});
  if (!kept || merged > MUCH_NEWS) {
    kept = { release: RELEASE, image: python.image(), seen };
    keepImage(kept);
  }
  firstSize = python.size();
  tell({ kit: { ...kit, image: kept.image } });
}

/** @type {(question: Question) => Promise<Answer>} */
async function answer({ message = null, task = 0, data }) {
  const bytes = data instanceof Blob ? new Uint8Array(await data.arrayBuffer()) : data;
  /** @type {Omit<Answer, "fault" | "grown"> | undefined} */
  let answered;
  /** @type {unknown} */
  let crash;

  /** @type {Parameters<typeof update>[1]} Only the first call asks the question. */
  function call(news, is_wiped) {
    if (!message && !task && news.length > PART) {
      call(news.slice(0, PART), is_wiped);
      return call(news.slice(PART), false);
    }
    /** @type {M.WorkerRequest} */
    const request = { message, task, news, is_kept: isKept, is_wiped, ...(answered && { message: null, task: 0 }) };
    try {
      const { text, data: job } = python.call(JSON.stringify(request), bytes);
      const { unsaved, ...rest } = /** @type {M.WorkerReply} */ (JSON.parse(text));
      answered ??= { ...rest, job };
      merged += news.length;
      return unsaved;
    } catch (error) {
      crash = error;
      throw error;
    } finally {
      isKept = false;
    }
  }

  let fault = "";
  try {
    seen = await update(seen, call).catch(async (error) => {
      if (crash || error?.name !== "QuotaExceededError") throw error;
      await keepImage(undefined); // The record has more right to the room.
      return update(seen, call);
    });
    isKept = true;
  } catch (error) {
    if (crash) throw crash;
    fault = error instanceof Error ? error.name : "AbortError";
    if (!answered) call([], false);
  }
  return { .../** @type {Answer} */ (answered), fault, grown: python.size() - firstSize };
}

/** @param {Question} question */
async function respond(question) {
  try {
    tell({ answer: await answer(question) });
  } catch (cause) {
    const error = `That could not be done: ${cause instanceof Error ? cause.message : cause}.`;
    tell({ answer: { reply: { error }, task: 0, wanted: [], may_rate: false, job: new Uint8Array(), fault: "", grown: 0 } });
    if (!(cause instanceof PythonError || cause instanceof DOMException)) await start();
  }
}

/** @type {(error: unknown) => Promise<void>} Nothing more is answered. */
const giveUp = (error) => new Promise(() => {
  console.error(error);
  tell({ failure: String(error) });
});

let queue = start().catch(giveUp);
self.onmessage = ({ data }) => {
  queue = queue.then(() => respond(data)).catch(giveUp);
};
