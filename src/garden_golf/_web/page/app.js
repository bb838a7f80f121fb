// Opens the screen that the address names, and shows what any screen may have.

/** @import * as M from "./messages" */
/** @import { Act } from "./visit.js" */

import { keepAddress, leaveAddress, routeNow, replaceAddress } from "./address.js";
import { button, fill, h, heading, set, speak } from "./dom.js";
import { ignoreEchoes } from "./echoes.js";
import { green } from "./green.js";
import { sheet } from "./sheet.js";
import { visit } from "./visit.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const soundSwitch = /** @type {HTMLElement} */ (document.getElementById("sound"));
const dialog = /** @type {HTMLDialogElement} */ (document.body.appendChild(h("dialog")));

/** @type {AbortController | undefined} */
let current;

/** @param {M.GoData} go */
function leaveFor({ route, back }) {
  leaveAddress();
  if (back && history.state?.hasPast) history.back();
  else if (back || route === routeNow()) replaceWith(route);
  else {
    history.pushState({ hasPast: true }, "", `#/${route}`);
    openRoute();
  }
}

/** @param {string} route */
function replaceWith(route) {
  replaceAddress(route);
  openRoute();
}

/**
 * @param {M.QuestionData | null} question
 * @param {Act} act
 */
function showQuestion(question, act) {
  if (!question) return dialog.close();
  if (dialog.open) return;
  /** @param {M.ActionData["verb"]} verb */
  const answer = (verb) => () => act({ verb, value: "" });
  dialog.oncancel = answer("cancel");
  const buttons = [button(question.no, answer("cancel")), button(question.yes, answer("confirm"), ".main")];
  fill(dialog, h("p", {}, question.text), h("div.buttons", {}, buttons)).showModal();
}

/** @param {M.KeepsakeData} keepsake */
function download({ text, file_name }) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  h("a", { href, download: file_name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {M.ScreenReply} reply */
function heed({ go, spoken, keepsake }) {
  if (go) return leaveFor(go);
  if (spoken) speak(spoken);
  if (keepsake?.file_name) download(keepsake);
}

async function openRoute() {
  const isFirst = !current;
  current?.abort();
  current = new AbortController();
  const { signal } = current;
  const route = routeNow();
  /** @type {((screen: M.ScreenReply) => void) | undefined} */
  let draw;
  let hasTable = false;

  /** @type {(screen: M.ScreenReply, act: Act) => void} */
  function show(screen, act) {
    const [kind] = screen.route.split("/");
    const { body } = screen;
    if (kind === "play" && body.kind === "table" && body.scorecard?.index === null) return replaceWith("home");
    if (!draw || (body.kind === "table" && !hasTable)) {
      hasTable = body.kind === "table";
      document.body.dataset.page = kind;
      document.body.classList.toggle("on-green", hasTable);
      draw = hasTable ? green(main, act, signal) : sheet(main, act);
    }
    heading(screen.title, screen.detail);
    draw(screen);
    showQuestion(screen.question, act);
    keepAddress(screen.route);
    const { sound } = screen.settings;
    soundSwitch.hidden = !hasTable;
    set(soundSwitch, "aria-pressed", String(sound));
    soundSwitch.onclick = () => act({ verb: "switch", value: `sound=${sound ? "off" : "on"}` });
  }

  /** @param {string} words */
  function fail(words) {
    const complaint = draw && main.querySelector(".said, .complaint");
    fill(complaint ?? main, h(complaint ? "p" : "p.waiting", {}, words));
  }

  leaveAddress();
  dialog.close();
  await visit(route, signal, show, heed, fail);
  if (signal.aborted || isFirst) return;
  scrollTo(0, 0);
  document.getElementById("title")?.focus({ preventScroll: true });
}

ignoreEchoes();
addEventListener("hashchange", openRoute);
openRoute();
