// A visit to one screen: actions go to Python in order, and whatever comes back is shown.

/** @import * as M from "./messages" */

import { ask, isDown, pause } from "./line.js";
import { useSettings } from "./look.js";

/** @typedef {(action: M.ActionData, file?: Blob) => void} Act */

const tab = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** @param {string} turn */
const countOf = (turn) => Number(turn.split("/")[1]);

/**
 * It lasts until `signal` is aborted.
 * @param {string} place
 * @param {AbortSignal} signal
 * @param {(screen: M.ScreenReply, act: Act) => void} show
 * @param {(words: string) => void} fail
 */
export async function visit(place, signal, show, fail) {
  /** @type {M.ScreenReply | undefined} */
  let screen;
  /** @type {[M.ActionData, Blob | undefined][]} The first has been sent. */
  let actions = [];
  let isWorking = false;
  let timer = 0;

  const here = () => ({ tab, place: screen?.place ?? place });

  /** @param {M.Failure | M.ScreenReply} reply */
  async function take(reply) {
    if (!("error" in reply)) await useSettings(reply.settings);
    if (signal.aborted) return;
    if ("error" in reply) return fail(reply.error);
    if (screen && reply.order < screen.order) return;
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
    if ("order" in reply && reply !== screen) work(); // It was overtaken, and another job may wait.
  }

  async function lookAgain() {
    if (signal.aborted) return;
    timer = setTimeout(lookAgain, 1000 * (screen?.refresh || 1));
    if (document.hidden || actions.length || isDown()) return;
    const reply = await ask({ ask: "look", ...here() });
    if (!actions.length) take(reply);
  }

  /** @type {Act} */
  async function act(action, file) {
    if (isDown() || actions.push([action, file]) > 1) return;
    while (actions.length && screen && !signal.aborted) {
      const [[next, data], { turn }] = [actions[0], screen];
      const reply = await ask({ ask: "act", ...here(), turn, ...next }, data);
      if ("stale" in reply && reply.stale && !(reply.retried && countOf(reply.turn) === countOf(turn) + 1)) {
        actions = actions.slice(0, 1); // The rest were meant for a position that has gone.
        reply.said = ["This round has moved on in another window, so that was not played."];
      }
      await take(reply);
      actions.shift();
      if ("go" in reply && reply.go) actions = [];
    }
  }

  await take(await ask({ ask: "open", tab, place }));
}
