// Starts the service worker, and moves to a new release when nothing is in play.

/** @import * as M from "./messages" */

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let isAtHome = false;
let isOutdated = false;

/** After the download, so that its files come from the browser's cache. */
export async function keepOffline() {
  try {
    const { serviceWorker } = navigator;
    let wasServed = Boolean(serviceWorker.controller);
    serviceWorker.oncontrollerchange = () => {
      [isOutdated, wasServed] = [wasServed, true];
      moveOn();
    };
    registration = await serviceWorker.register("offline.js");
    // On a home screen the page may not be loaded again for weeks.
    document.onvisibilitychange = () => document.hidden || registration?.update().catch(() => {});
  } catch {
    // Plain HTTP and some private windows have no service workers. The game plays without.
  }
}

function moveOn() {
  if (isAtHome && isOutdated) location.reload();
  else if (isAtHome) registration?.waiting?.postMessage("take over");
}

/** @param {M.ScreenReply} screen */
export function noteScreen(screen) {
  // A reload would lose a record that is only in memory.
  isAtHome = screen.route === "home" && !screen.go && !screen.detail.startsWith("NOT SAVED");
  moveOn();
}
