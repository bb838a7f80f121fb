// The static site's line to Python, in place of the server's.

/** @import { Answer, News, Question } from "./golfer.js" */

import { equip, run } from "./jobs.js";
import { fail, loaded, showFault, showProgress, withAdvice } from "./notices.js";
import { keepOffline, noteScreen } from "./releases.js";

const LARGEST_FILE = 16 * 2 ** 20; // A larger would not fit in the worker's memory.
const MOST_GROWN = 30e6; // bytes, by a hard par or an import; only a worker that ends gives them back
const RATING = -1; // a task
const LULL = 1500; // milliseconds
// A module with one function, whose one variable is a vector.
const SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 123, 11];
const TOO_OLD = `This browser cannot run Garden Golf, which needs WebAssembly with SIMD. Safari 16.4, Chrome 108
  and Firefox 121 have that, unless it is switched off, as in Lockdown Mode.`;

/** @type {((answer: Answer) => void)[]} The worker answers in order. */
const waiting = [];
/** @type {Map<number, AbortController>} */
const tasks = new Map();
/** @type {AbortController | undefined} Finished holes are rated while nothing else is wanted. */
let rating;
let willRate = false;
let golfer = start();

export const isDown = () => false;

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @param {string} route */
export const linkTo = (route) => `${location.origin}${location.pathname}#/${route}`;

function start() {
  if (!globalThis.WebAssembly?.validate(new Uint8Array(SIMD)) || !globalThis.DecompressionStream) return fail(TOO_OLD);
  const worker = new Worker(new URL("golfer.js", import.meta.url), { type: "module" });
  const failure = (cause = "") => fail(`Garden Golf could not be loaded. Check your connection, and reload. ${cause}`);
  worker.onerror = () => failure();
  /** @param {MessageEvent<News>} event */
  worker.onmessage = ({ data }) => {
    if ("answer" in data) waiting.shift()?.(data.answer);
    else if ("kit" in data) equip(data.kit);
    else if ("failure" in data) failure(`(${data.failure})`);
    else {
      showProgress(data.loaded);
      if (data.loaded === 1) keepOffline();
    }
  };
  return worker;
}

/** @param {Question} question */
async function send(question) {
  /** @type {Answer} */
  const answer = await new Promise((resolve) => {
    waiting.push(resolve);
    golfer?.postMessage(question);
  });
  showFault(answer.fault);
  const isLeaving = answer.reply && "go" in answer.reply && answer.reply.go;
  if (answer.grown > MOST_GROWN && isLeaving && !(answer.fault || waiting.length || tasks.size || rating)) {
    golfer?.terminate();
    golfer = start();
  }
  for (const [number, task] of tasks) if (!answer.wanted.includes(number)) task.abort();
  if (answer.may_rate && !willRate) {
    willRate = true;
    setTimeout(rate, LULL);
  }
  return answer;
}

/** A job that kills its worker would do so again, so that ends the rating for this visit. */
async function rate() {
  let hasDied = false;
  if (!tasks.size && !document.hidden) {
    rating = new AbortController();
    const { signal } = rating;
    let { task, job } = await send({ task: RATING });
    while (task) {
      const data = await run(job, signal, 0);
      hasDied = !data && !signal.aborted;
      if (!data) break;
      ({ task, job } = await send({ task: RATING, data }));
    }
  }
  [rating, willRate] = [undefined, hasDied];
}

/** @param {Answer} answer */
async function work({ task, job }) {
  const dropping = new AbortController();
  tasks.set(task, dropping);
  rating?.abort();
  const data = await run(job, dropping.signal);
  tasks.delete(task);
  return send({ task, data });
}

/**
 * @param {Question["message"]} message
 * @param {Blob} [file]
 */
export async function ask(message, file) {
  if (file && file.size > LARGEST_FILE) return { error: `That file is over the limit of ${LARGEST_FILE >> 20} MB.` };
  const answer = await send({ message, data: file });
  const { reply } = answer.task ? await work(answer) : answer;
  if (reply && "route" in reply) {
    noteScreen(reply);
    withAdvice(reply, message?.ask === "act");
  }
  loaded();
  return { ...reply, retried: false };
}
