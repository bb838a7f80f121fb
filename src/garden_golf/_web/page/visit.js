// A visit to one screen: actions go to Python in order, and whatever comes back is shown.

/** @import * as M from "./messages" */

import { ask, isDown, pause } from "./line.js";
import { useSettings } from "./look.js";

/**
 * An action `isNext` if no other waits before it, so that it meets the screen that is shown.
 * @typedef {(action: M.ActionData, file?: Blob) => { isNext: boolean, done: Promise<void> }} Act
 */

// Each visit has its own name, since a message may arrive after the next screen has opened.
const newName = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
let latest = "";

const LONGEST_FRAME = 100; // milliseconds; a hidden page has none

/** A card's first movement is painted before anything is sent, so that no reply can delay it. */
const afterFrame = () => Promise.race([new Promise(requestAnimationFrame).then(() => pause(0)), pause(LONGEST_FRAME)]);

/** @param {string} turn */
const countOf = (turn) => Number(turn.split("/")[1]);

/**
 * It lasts until `signal` is aborted.
 * @param {string} route
 * @param {AbortSignal} signal
 * @param {(screen: M.ScreenReply, act: Act) => void} show
 * @param {(reply: M.ScreenReply) => void} heed for what is sent only once, even if it is overtaken
 * @param {(words: string) => void} fail
 */
export async function visit(route, signal, show, heed, fail) {
  /** @type {M.ScreenReply | undefined} */
  let screen;
  let queue = Promise.resolve();
  let waiting = 0; // actions in the queue
  let era = 0; // It ends when those that wait were meant for a position that has gone.
  let isWorking = false;
  let timer = 0;

  const [left, name] = [latest, newName()];
  latest = name;

  const here = () => ({ visit: name, route: screen?.route ?? route });

  /** @param {M.Failure | M.ScreenReply} reply */
  async function take(reply) {
    if (!("error" in reply)) await useSettings(reply.settings);
    if (signal.aborted) return;
    if ("error" in reply) return fail(reply.error);
    heed(reply);
    if (reply.go) era++;
    if (reply.go || (screen && reply.order < screen.order)) return;
    screen = reply;
    show(reply, act);
    clearTimeout(timer);
    if (reply.refresh) timer = setTimeout(lookAgain, 1000 * reply.refresh);
    work();
  }

  async function work() {
    if (isWorking || signal.aborted || typeof screen?.job !== "number") return;
    const wanted = screen;
    if (wanted.job) await pause(1000 * wanted.job);
    if (screen !== wanted || signal.aborted) return;
    isWorking = true;
    const reply = await ask({ ask: "work", ...here() });
    isWorking = false;
    await take(reply);
    if ("order" in reply && !reply.go && reply !== screen) work(); // It was overtaken, and another job may wait.
  }

  async function lookAgain() {
    clearTimeout(timer);
    if (signal.aborted) return;
    timer = setTimeout(lookAgain, 1000 * (screen?.refresh || 1));
    if (document.hidden || waiting || isDown()) return;
    const reply = await ask({ ask: "look", ...here() });
    if (!waiting) take(reply);
  }

  /**
   * @param {M.ActionData} action
   * @param {Blob} [file]
   */
  async function send(action, file) {
    const turn = screen?.turn ?? "";
    const reply = await ask({ ask: "act", ...here(), turn, ...action }, file);
    if ("stale" in reply && reply.stale && !(reply.retried && countOf(reply.turn) === countOf(turn) + 1)) {
      era++;
      reply.said = ["This round has moved on in another window, so that was not played."];
    }
    await take(reply);
  }

  /** @type {Act} */
  function act(action, file) {
    if (isDown()) return { isNext: false, done: queue };
    const [itsEra, isBehind] = [era, waiting++ > 0];
    queue = queue
      .then(() => action.verb === "move" && !isBehind && afterFrame())
      .then(() => (itsEra === era && !signal.aborted ? send(action, file) : undefined))
      .catch(reportError)
      .then(() => void waiting--);
    return { isNext: !isBehind, done: queue };
  }

  // A hidden page's timers sleep, and meanwhile the day may have changed.
  document.addEventListener("visibilitychange", () => screen?.refresh && lookAgain(), { signal });
  await take(await ask({ ask: "open", ...here(), left }));
}
