// The review board: `#/review` for the hole in play, `#/review/12` for one of the record.

import { button, fill, h, heading, paragraphs, sum, svgUrl } from "./dom.js";
import { ask, queue } from "./line.js";
import { listenForKeys, table } from "./table.js";

const PACE = 600; // milliseconds a card, as the better run is played

const arrow = (sign, label, onclick) => h("button.arrow", { type: "button", "aria-label": label, onclick }, sign);

export async function studyPage(main, [number], signal) {
  const hole = number ? Number(number) : null;
  heading("Review");
  fill(main, h("p.waiting", {}, "The caddie is going over the hole…"));
  let state = await ask("study", { hole, index: history.state?.index });
  if (signal.aborted) return;
  if (state.error) return fill(main, h("p.waiting", {}, state.error));

  const steps = queue();
  const cards = table((move) => step("try", { move }));
  const [said, parts] = [h("div.said", { "aria-live": "polite" }), h("div.paper.parts")];
  const inShort = h("p.in-short");
  const chart = h("img", { alt: "The expected score, move by move" });
  const slider = h("input", { type: "range", min: "0", max: String(state.last), "aria-label": "Move" });
  slider.addEventListener("input", () => {
    steps.clear();
    step("stay", { index: slider.valueAsNumber, tried: [] });
  });
  const where = () => ({ hole, index: state.index, tried: state.tried });
  let explaining = false;

  function show(next) {
    if (signal.aborted) return;
    if (next.error) return fill(said, paragraphs([next.error]));
    state = next;
    history.replaceState({ index: state.index }, "");
    heading("Review", state.detail);
    cards.show(state.table);
    fill(said, paragraphs(state.said), !state.tried.length && h("p.aside", {}, "Play any card to try it."));
    fill(parts, sum(state.sum));
    fill(inShort, state.sum_in_short);
    chart.src = svgUrl(state.chart);
    if (steps.isIdle() || document.activeElement !== slider) slider.value = state.index;
  }

  // Only the latest position is explained, however fast the player steps.
  async function explain() {
    if (explaining || !state.explain) return;
    const asked = state;
    explaining = true;
    const reply = await ask("explain", where());
    explaining = false;
    if (state === asked) show({ ...reply, explain: false });
    else explain();
  }

  function step(kind, more = {}) {
    steps.add(async () => {
      show(await ask("step", { ...where(), step: kind, ...more }));
      explain();
    });
  }

  function showBetter() {
    steps.add(async () => {
      const verdict = await ask("explain", { ...where(), tried: [] });
      show(verdict);
      for (const move of verdict.better ?? []) {
        await new Promise((resolve) => setTimeout(resolve, PACE));
        show({ ...(await ask("step", { ...where(), step: "try", move })), said: verdict.said });
      }
    });
  }

  const commands = {
    ArrowLeft: () => step("back"),
    u: () => step("back"),
    ArrowRight: () => step("on"),
    n: () => step("mistake"),
    s: showBetter,
  };
  listenForKeys(cards, (move) => step("try", { move }), commands, signal);
  fill(main, h("div.green.studying", {},
    h("div.chart", {}, chart, slider, inShort), cards.element, h("div.notes", {}, said, parts),
    h("div.buttons", {},
      arrow("‹", "Move before", commands.ArrowLeft), arrow("›", "Move after", commands.ArrowRight),
      button("Better run", showBetter), button("Next mistake", commands.n, ".main"),
      h("a.button", { href: hole ? "#/record" : "#/play" }, "Done"),
    ),
  ));
  show(state);
  explain();
}
