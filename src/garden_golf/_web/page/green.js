// Any screen with a table on it: the round in play, a review, being shown how, and practice.

/** @import * as M from "./messages" */
/** @import { Act } from "./visit.js" */

import { comparison } from "./comparison.js";
import { fill, h, paragraphs, set, sum, svgUrl } from "./dom.js";
import { garden } from "./garden.js";
import { listenForKeys } from "./keys.js";
import { pop, scatter } from "./motion.js";
import { scorecard } from "./scorecard.js";
import { sounds } from "./sound.js";
import { table } from "./table.js";

const PATIENCE = 100; // milliseconds; a quicker answer needs no word of waiting
/** @type {Record<string, string>} */
const ARROWS = { left: "‹", right: "›" };
/** @type {Record<string, string>} */
const KEY_NAMES = { left: "ArrowLeft", right: "ArrowRight", enter: "Enter", "": "Escape" };

/**
 * Fills `element` again only when `data` has changed, since even the same would be painted again.
 * @param {HTMLElement} element
 * @returns {(data: unknown, content: () => unknown) => boolean} which says whether it did
 */
function refiller(element) {
  let shown = "";
  return (data, content) => {
    if (shown === JSON.stringify(data)) return false;
    shown = JSON.stringify(data);
    fill(element, content());
    return true;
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
 * @param {[string, number][]} ranks
 * @param {number} setAside how many of them will never come
 */
function toCome(ranks, setAside) {
  const chips = ranks.map(([rank, count]) => h("b", {}, rank, count > 1 && h("small", {}, `×${count}`)));
  return [h("span", {}, setAside ? "Unseen" : ranks.length ? "To come" : "Nothing to come"), chips];
}

/**
 * @param {HTMLElement} main
 * @param {Act} act
 * @param {AbortSignal} signal
 * @returns {(screen: M.ScreenReply) => void}
 */
export function green(main, act, signal) {
  const page = h("div.green");
  const [cards, lawn] = [table(page, act), garden()];
  const [sign, said, paper] = [h("div.sign"), h("div.said", { "aria-live": "polite" }), h("div.paper")];
  const [buttons, banner, unseen, parts] = [h("div.buttons"), h("div.banner"), h("p.to-come"), h("div.parts")];
  const [showSign, showSaid, showPaper, showParts] = [sign, said, paper, parts].map(refiller);
  const [showButtons, showBanner, showUnseen] = [buttons, banner, unseen].map(refiller);
  const chart = h("img", { alt: "The expected score, move by move" });
  const slider = h("input", { type: "range", min: "0", "aria-label": "Move" });
  /** @type {Map<string, () => void>} */
  let commands = new Map();
  let waitTimer = 0;

  slider.addEventListener("input", () => act({ verb: "seek", value: slider.value }));
  listenForKeys((key) => commands.get(key) ?? cards.commandFor(key), signal);

  /** @param {M.TableBody} body */
  function build(body) {
    page.classList.add(body.study ? "studying" : body.scorecard ? "playing" : "watching");
    paper.hidden = !(body.study || body.scorecard);
    if (body.study) fill(paper, h("div.chart", {}, chart, slider));
    const notes = h("div.notes", {}, said, parts);
    fill(main, fill(page, lawn.element, h("div.signs", {}, sign, unseen), notes, cards.felt, cards.tray, paper, buttons));
  }

  /** @param {M.OfferData[]} offers */
  function showOffers(offers) {
    const shown = offers.filter((offer) => offer.rank !== "hidden");
    const [names, hadFocus] = [shown.map((offer) => [offer.action, offer.label]), buttons.matches(":focus-within")];
    if (showButtons(names, () => shown.map((offer) => buttonFor(offer, act))) && hadFocus) cards.focus();
    // Not `disabled`, which would drop a tap that comes before the reply that allows it.
    shown.forEach((offer, n) => {
      set(buttons.children[n], "aria-disabled", String(!offer.enabled));
    });
    commands = new Map(offers.map(({ key, action }) => [KEY_NAMES[key] ?? key, () => act(action)]));
  }

  /** @param {M.StudyData} study */
  function showStudy(study) {
    set(chart, "src", svgUrl(study.chart));
    slider.max = String(study.last);
    if (!slider.matches(":active")) slider.value = String(study.index);
    showParts(study.sum, () => sum(study.sum));
  }

  /**
   * Beside the pile, or where the cards were once they have all gone.
   * @param {M.TableBody} body
   */
  function celebrate({ run, banner: words, stars, cheer, scorecard: card, table: { cards: places } }) {
    const isClear = places.every((place) => place.gone);
    const home = isClear ? cards.felt : cards.tray;
    if (banner.parentNode !== home) home.prepend(banner);
    const count = run > 1 && !stars && h("b", {}, h("small", {}, "run of"), run);
    const content = () => [count, words && h("p", {}, words.replace(/\.$/, "")), stars && h("p.stars", {}, stars)];
    if (showBanner([run, words, stars], content)) pop(banner);
    banner.classList.toggle("final", Boolean(stars));
    page.classList.toggle("holed-out", Boolean(stars));
    set(banner, "data-score", stars && card ? String(card.holes[card.index ?? 0].score) : null);
    if (cheer) scatter(isClear ? page : lawn.element, isClear ? 90 : 30);
    if (cheer && isClear) sounds.clear();
  }

  /**
   * @param {string[]} lines
   * @param {M.ComparisonData | null} [runs]
   */
  function say(lines, runs = null) {
    const content = () => [paragraphs(lines), runs && comparison(runs)];
    if (showSaid([lines, runs], content)) said.scrollTo(0, 0);
  }

  return (screen) => {
    const { body } = screen;
    clearTimeout(waitTimer);
    if (screen.waiting) waitTimer = setTimeout(say, PATIENCE, [screen.waiting]);
    if (body.kind !== "table") return screen.waiting || say(screen.said); // The next is on its way.
    if (!page.firstChild) build(body);
    const [name, ...facts] = body.sign;
    showSign(body.sign, () => [h("h2", {}, name), paragraphs(facts)]);
    unseen.hidden = !(body.table.unseen && body.table.stock);
    showUnseen(body.table.unseen, () => toCome(body.table.unseen ?? [], body.table.set_aside));
    if (body.study) showStudy(body.study);
    if (body.scorecard) showPaper(body.scorecard, () => scorecard(body.scorecard));
    page.classList.toggle("one-hole", body.scorecard?.holes.length === 1 && body.scorecard.total.rival === null);
    cards.show(body);
    showOffers(screen.offers);
    lawn.show(body.garden, body.rolled);
    celebrate(body);
    const hasBegun = body.table.cards.some((place) => place.gone);
    say([...body.lesson.slice(0, hasBegun ? 1 : undefined), ...screen.said], body.comparison);
    set(page, "data-at", screen.turn);
  };
}
