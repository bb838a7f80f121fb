// Any screen with a table on it: the round in play, a review, being shown how, and practice.

/** @import * as M from "./messages" */
/** @import { Act } from "./visit.js" */

import { fill, h, paragraphs, set, sum, svgUrl } from "./dom.js";
import { garden } from "./garden.js";
import { scorecard } from "./scorecard.js";
import { listenForKeys, table } from "./table.js";

const PATIENCE = 100; // milliseconds; a quicker answer needs no word of waiting
/** @type {Record<string, string>} */
const ARROWS = { left: "‹", right: "›" };
/** @type {Record<string, string>} */
const KEY_NAMES = { left: "ArrowLeft", right: "ArrowRight", enter: "Enter", "": "Escape" };

/**
 * Fills `element` again only when `data` has changed, since even the same would be painted again.
 * @param {HTMLElement} element
 * @returns {(data: unknown, content: () => unknown) => void}
 */
function part(element) {
  let shown = "";
  return (data, content) => {
    if (shown !== JSON.stringify(data)) fill(element, content());
    shown = JSON.stringify(data);
  };
}

/**
 * @param {M.OfferData} offer
 * @param {Act} act
 */
function buttonFor({ action, label, key, rank }, act) {
  const kind = ARROWS[key] ? ".arrow" : `.${rank}`;
  const props = { type: "button", "aria-label": ARROWS[key] && label, onclick: () => act(action) };
  return h(`button${kind}`, props, ARROWS[key] ?? label);
}

/**
 * @param {HTMLElement} main
 * @param {Act} act
 * @param {AbortSignal} signal
 * @returns {(screen: M.ScreenReply) => void}
 */
export function green(main, act, signal) {
  /** @param {string} value */
  const play = (value) => act({ verb: "move", value });
  const [cards, lawn] = [table(play), garden()];
  const [sign, said, paper] = [h("div.sign"), h("div.said", { "aria-live": "polite" }), h("div.paper")];
  const [buttons, inShort] = [h("div.buttons"), h("p.in-short")];
  const [showSign, showSaid, showPaper, showButtons] = [sign, said, paper, buttons].map(part);
  const chart = h("img", { alt: "The expected score, move by move" });
  const slider = h("input", { type: "range", min: "0", "aria-label": "Move" });
  const page = h("div.green");
  /** @type {Record<string, () => void>} */
  const commands = {};
  let waitTimer = 0;

  slider.addEventListener("input", () => act({ verb: "seek", value: slider.value }));
  listenForKeys(cards, play, commands, signal);

  /** @param {M.TableBody} body */
  function build(body) {
    page.classList.add(body.study ? "studying" : body.scorecard ? "playing" : "practising");
    paper.classList.toggle("parts", Boolean(body.study));
    paper.hidden = !(body.study || body.scorecard);
    const top = body.study ? h("div.chart", {}, chart, slider, inShort) : h("div.scene", {}, lawn.element, sign);
    fill(main, fill(page, top, cards.element, h("div.notes", {}, said, paper), buttons));
  }

  /** @param {M.OfferData[]} offers */
  function showOffers(offers) {
    const shown = offers.filter((offer) => offer.rank !== "hidden");
    const names = shown.map((offer) => [offer.action, offer.label]);
    showButtons(names, () => shown.map((offer) => buttonFor(offer, act)));
    // Not `disabled`, which would drop a tap that comes before the reply that allows it.
    shown.forEach((offer, n) => {
      set(buttons.children[n], "aria-disabled", String(!offer.enabled));
    });
    for (const key of Object.keys(commands)) delete commands[key];
    for (const { key, action } of offers) commands[KEY_NAMES[key] ?? key] = () => act(action);
  }

  /** @param {M.StudyData} study */
  function showStudy(study) {
    set(chart, "src", svgUrl(study.chart));
    slider.max = String(study.last);
    if (!slider.matches(":active")) slider.value = String(study.index);
    fill(inShort, study.in_short);
    showPaper(study.sum, () => sum(study.sum));
  }

  /** @param {string[]} lines */
  const say = (lines) => showSaid(lines, () => paragraphs(lines));

  return (screen) => {
    const { body } = screen;
    clearTimeout(waitTimer);
    if (screen.waiting) waitTimer = setTimeout(say, PATIENCE, [screen.waiting]);
    showOffers(screen.offers);
    if (body.kind !== "table") return screen.waiting || say(screen.said); // The next is on its way.
    if (!page.firstChild) build(body);
    const run = body.run ? `Run of ${body.run}` : "";
    cards.show(body.table, { run, banner: body.banner, stars: body.stars, over: Boolean(body.stars) });
    lawn.show(body.garden, body.rolled);
    if (body.cheer) lawn.cheer();
    const [name, ...facts] = body.sign;
    showSign(body.sign, () => [h("h2", {}, name), paragraphs(facts)]);
    say([...body.lesson, ...screen.said]);
    set(said, "data-rule", body.rule);
    set(page, "data-at", screen.turn);
    if (body.study) showStudy(body.study);
    if (body.scorecard) showPaper(body.scorecard, () => scorecard(body.scorecard));
  };
}
