// The round in play.

import { button, fill, go, h, heading, paragraphs, set, speak, write } from "./dom.js";
import { garden } from "./garden.js";
import { ask, isDown, queue } from "./line.js";
import { scorecard } from "./scorecard.js";
import { listenForKeys, table } from "./table.js";

const LOOK_AGAIN = 2000; // milliseconds between looks for a move made elsewhere
const PATIENCE = 100; // milliseconds; a quicker answer needs no word of waiting

const turnOf = (at) => Number(at.split("/")[1]);

export async function playPage(main, _parts, signal) {
  let state = await ask("round");
  if (signal.aborted) return;
  if (state.error) return fill(main, h("p.waiting", {}, state.error));
  if (state.closed) return location.replace("#/home");

  const taps = queue();
  const unanswered = new Set();
  const cards = table((move) => act("play", move));
  const green = garden();
  const [sign, said, card] = [h("div.sign"), h("div.said", { "aria-live": "polite" }), h("div.paper")];
  const buttons = {
    undo: button("Undo", () => act("undo")),
    redo: button("Redo", () => act("redo")),
    restart: button("Restart", restart),
    peek: button("Peek", () => help("peek")),
    hint: button("Hint", () => help("hint"), ".main"),
    review: button("Review", () => go("review")),
    next: button("", () => act("next"), ".main"),
  };
  const warning = h("p");
  const dialog = h("dialog", {}, warning, h("div.buttons", {},
    button("Play on", () => dialog.close()),
    button("Restart", () => (dialog.close(), act("restart")), ".main"),
  ));
  const page = h("div.green.playing", {},
    h("div.scene", {}, green.element, sign), cards.element, h("div.notes", {}, said, card),
    h("div.buttons", {}, Object.values(buttons)), dialog,
  );

  function show(next) {
    const before = state;
    state = next;
    heading(state.title, state.saved ? state.detail : `NOT SAVED · ${state.detail}`);
    cards.show(state.table, state);
    green.show(state.garden, state.table.rolled);
    if (state.cheer && state.spoken) green.cheer();
    fill(sign, h("h2", {}, state.sign[0]), paragraphs(state.sign.slice(1).filter(Boolean)));
    fill(said, paragraphs(state.said));
    set(said, "data-rule", state.rule);
    set(page, "data-at", state.at);
    if (!card.firstChild || JSON.stringify(before.scorecard) !== JSON.stringify(state.scorecard)) {
      fill(card, scorecard(state.scorecard));
    }
    for (const name of ["redo", "peek", "hint"]) buttons[name].hidden = state.over;
    for (const name of ["review", "next"]) buttons[name].hidden = !state.over;
    // Not `disabled`, which would drop a tap that comes before the reply that allows it.
    buttons.undo.ariaDisabled = buttons.restart.ariaDisabled = !state.can.undo;
    buttons.redo.ariaDisabled = !state.can.redo;
    write(buttons.next, state.onward);
    if (state.spoken) speak(state.spoken);
    if (state.closed) location.replace(`#/card/${state.round}`);
    else if (state.over) addRating(state);
  }

  async function addRating(shown) {
    const { words } = await ask("rate", { at: shown.at });
    if (words && state === shown) said.append(h("p", {}, words));
  }

  function act(action, move) {
    if (isDown()) return;
    taps.add(async () => {
      const { at } = state;
      const reply = await ask("act", { action, move, at });
      if (signal.aborted) return;
      if (reply.error) return fill(said, paragraphs([reply.error]));
      const wasOurs = reply.retried && turnOf(reply.at) === turnOf(at) + 1;
      if (reply.stale && !wasOurs) {
        taps.clear(); // They were meant for a position that has gone.
        reply.said = ["This round has moved on in another window, so that was not played."];
      }
      show(reply);
    });
  }

  function restart() {
    if (!state.confirm_restart || !state.can.undo) return act("restart");
    warning.textContent = state.confirm_restart;
    dialog.showModal();
  }

  // It waits for the taps before it, and not the other way round.
  function help(kind) {
    taps.add(() => {
      const question = `${kind} ${state.at}`;
      if (state.over || unanswered.has(question)) return;
      unanswered.add(question);
      const asked = state;
      const sayWait = () => state === asked && fill(said, paragraphs(["The caddie is reading the green…"]));
      const waiting = setTimeout(sayWait, PATIENCE);
      ask(kind, { at: state.at }).then((reply) => {
        clearTimeout(waiting);
        unanswered.delete(question);
        if (signal.aborted) return;
        if (reply.error) fill(said, paragraphs([reply.error]));
        else if (reply.at === state.at) show(reply);
      });
    });
  }

  function lookAgain() {
    if (document.hidden || !taps.isIdle() || isDown()) return;
    const { at } = state;
    ask("where").then(async (reply) => {
      if (reply.at === at || state.at !== at || !taps.isIdle()) return;
      const next = await ask("round");
      if (!signal.aborted && state.at === at && taps.isIdle() && !next.error) show(next);
    });
  }

  const press = (name) => () => buttons[name].click();
  const commands = {
    u: press("undo"),
    r: press("redo"),
    x: press("restart"),
    h: press("hint"),
    p: press("peek"),
    n: press("next"),
    Enter: () => state.over && act("next"),
    v: () => state.over && go("review"),
    m: () => go("home"),
  };
  listenForKeys(cards, (move) => act("play", move), commands, signal);
  const timer = setInterval(lookAgain, LOOK_AGAIN);
  signal.addEventListener("abort", () => clearInterval(timer));

  fill(main, page);
  show(state);
}
