// The cards. Each place keeps one element for the whole hole, so a tap never lands on a card that
// has just been redrawn. A card that is known to fit sets off before Python has answered.

/** @import * as M from "./messages" */
/** @import { Act } from "./visit.js" */

import { arrange } from "./arrange.js";
import { h, set, write } from "./dom.js";
import { listenForGestures } from "./gestures.js";
import { look, mayMove } from "./look.js";
import { deal, fly, shake, turnAway, turnOver, turnUp } from "./motion.js";
import { sounds } from "./sound.js";

const WIDEST = 1.25; // times the pile's card

/** @type {(tag: string, props: object) => HTMLElement} */
const newCard = (tag, props) => h(tag, props, h("span.face", {}, h("img", { alt: "", draggable: "false" })));

/** @param {Element} element */
const boxOf = (element) => element.getBoundingClientRect();

/** @param {number | null} picture */
const urlOf = (picture) => (picture === null ? "" : look.deck.cards[picture]);

/**
 * @param {HTMLElement} card
 * @param {string} url
 */
function paint(card, url) {
  card.classList.toggle("empty", !url);
  set(card.querySelector("img"), "src", url || null);
}

/**
 * `area` is what holds the `felt` and the `tray` that this returns.
 * @param {HTMLElement} area
 * @param {Act} act
 */
export function table(area, act) {
  const under = newCard("div.card.under.empty", { "aria-hidden": "true" });
  const pile = newCard("div.card.pile", { role: "img", "data-pile": true });
  const stock = newCard("button", { type: "button" });
  const count = stock.appendChild(h("b.count"));
  /** @type {HTMLElement} */
  const felt = h("div.cards", { role: "group", "aria-label": "The table" });
  /** @type {HTMLElement} */
  const tray = h("div.tray", {}, h("div.mat", {}, under, pile), stock);
  /** @type {Map<HTMLElement, M.SpotData>} */
  const spots = new Map();
  /** @type {HTMLElement[]} */
  let cards = [];
  /** @type {M.CardsData | undefined} */
  let shown;
  /** @type {{ card: HTMLElement, flight: Promise<void> } | undefined} It is not answered yet. */
  let ahead;
  let [hole, plans] = ["", ""];
  let flights = 0;
  let run = 0;

  function layOut() {
    if (!shown || !felt.clientHeight) return;
    const room = { width: felt.clientWidth, height: felt.clientHeight, widest: WIDEST * pile.offsetWidth };
    const { size, styles } = arrange(shown.plans, room);
    felt.style.setProperty("--size", `${size}px`);
    styles.forEach((style, n) => {
      for (const [name, value] of Object.entries(style)) cards[n].style.setProperty(name, value);
    });
  }

  /** The pile shows a card when it lands, and the truth once nothing is in the air. */
  function settle() {
    if (shown && !flights && !ahead) paint(pile, urlOf(shown.pile.picture));
  }

  /**
   * @param {string} url
   * @param {Promise<void>} flight
   */
  async function land(url, flight) {
    flights++;
    await flight;
    flights--;
    paint(under, pile.querySelector("img")?.getAttribute("src") ?? "");
    paint(pile, url);
    settle();
  }

  /**
   * @param {HTMLElement} card
   * @param {DOMRect} from
   */
  function setOff(card, from) {
    const url = urlOf(card === stock ? look.deck.cards.length - 1 : (spots.get(card)?.picture ?? null));
    run = card === stock ? 0 : run + 1;
    if (run) sounds.play(run);
    else sounds.draw();
    if (!mayMove()) return Promise.resolve();
    return card === stock ? turnAway(url, from, boxOf(pile)) : land(url, fly(url, from, boxOf(pile), card.style.getPropertyValue("--turn")));
  }

  /**
   * @param {HTMLElement} card
   * @param {DOMRect} from
   */
  async function choose(card, from = boxOf(card)) {
    const spot = spots.get(card);
    if (!spot) return;
    const { isNext, done } = act({ verb: "move", value: spot.move });
    if (!isNext) return; // What is shown is out of date, so only Python knows.
    if (!spot.fits) {
      shake(card);
      sounds.misfit();
    } else if (!shown?.stays) {
      ahead = { card, flight: setOff(card, from) };
      card.toggleAttribute("data-leaving", card !== stock);
      await done;
      card.removeAttribute("data-leaving");
      ahead = undefined;
      settle();
    }
  }

  /**
   * Any card of a column stands for the one at its front.
   * @param {HTMLElement} touched
   */
  function front(touched) {
    const move = spots.get(touched)?.move;
    return cards.find((card) => card.dataset.move === move && card !== ahead?.card) ?? touched;
  }

  /**
   * @param {HTMLElement} card
   * @param {M.SpotData} spot
   * @param {string} kind
   */
  function put(card, spot, kind) {
    const isBack = spot.picture === look.deck.cards.length - 1;
    set(card, "class", ["card", kind, ...(isBack ? ["back"] : []), ...spot.marks].join(" "));
    paint(card, urlOf(spot.picture));
    set(card, "aria-label", spot.name);
    set(card, "data-move", spot.free && spot.move);
    set(card, "data-key", spot.free && spot.key);
    set(card, "tabindex", !spot.free && "-1");
    card.hidden = spot.gone;
    spots.set(card, spot);
  }

  /**
   * Shows a single move or its undoing, while the cards still lie as they did.
   * @param {M.CardsData} before
   * @param {M.CardsData} now
   * @returns {HTMLElement[]} the cards that come back from the pile
   */
  function follow(before, now) {
    const left = cards.filter((_, n) => now.cards[n].gone && !before.cards[n].gone);
    const back = cards.filter((_, n) => !now.cards[n].gone && before.cards[n].gone);
    const drawn = before.stock_left - now.stock_left;
    const card = back.length || left.length + Math.abs(drawn) !== 1 || drawn < 0 ? undefined : (left[0] ?? stock);
    if (card) {
      const flight = card === ahead?.card ? ahead.flight : setOff(card, boxOf(card));
      const [url, from, to] = [urlOf(now.pile.picture), boxOf(stock), boxOf(pile)];
      if (card === stock && mayMove()) land(url, flight.then(() => turnUp(url, from, to)));
    } else if (left.length || back.length || drawn) paint(under, "");
    return back;
  }

  /** @param {M.CardsData} data */
  function build(data) {
    spots.clear();
    cards = data.cards.map(() => newCard("button", { type: "button" }));
    felt.replaceChildren(...cards);
    stock.hidden = !data.stock;
    paint(under, "");
    layOut();
  }

  /** @param {string} [move] */
  function focus(move) {
    const free = [...cards, stock].filter((card) => card.dataset.move);
    (free.find((card) => card.dataset.move === move) ?? free[0])?.focus({ preventScroll: true });
  }

  new ResizeObserver(layOut).observe(felt);
  listenForGestures(area, pile, front, choose);
  return {
    felt,
    tray,
    focus,
    /** @param {string} key */
    commandFor(key) {
      const keyed = key === "d" ? [stock] : cards.filter((each) => spots.get(each)?.key === key);
      const card = keyed.findLast((each) => !each.hidden);
      return keyed.length ? () => card && choose(card) : undefined;
    },
    /**
     * @param {M.TableBody} body
     */
    show({ table: data, garden, run: played }) {
      const [before, focused] = [shown, /** @type {HTMLElement} */ (document.activeElement)];
      const [wasHole, wasPlans] = [hole, plans];
      [shown, hole, plans] = [data, JSON.stringify(garden), JSON.stringify(data.plans)];
      const isNew = !before || (hole !== wasHole && !data.stays) || plans !== wasPlans;
      area.classList.toggle("crowded", data.crowded);
      if (isNew) build(data);
      const back = isNew ? [] : follow(before, data);
      data.cards.forEach((spot, n) => {
        const wasDown = cards[n].matches(".back");
        put(cards[n], spot, spot.free ? "free" : "covered");
        if (wasDown && spot.free && mayMove()) turnOver(cards[n]);
      });
      if (data.stock) put(stock, data.stock, "stock");
      write(count, String(data.stock_left));
      set(pile, "aria-label", data.pile.name);
      if (data.stock && !ahead) run = played;
      if (mayMove()) deal(isNew ? cards.filter((card) => !card.hidden) : back, boxOf(isNew && data.stock ? stock : pile));
      settle();
      if (spots.has(focused) && !focused.dataset.move) focus(spots.get(focused)?.move);
    },
  };
}
