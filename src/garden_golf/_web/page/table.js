// @ts-nocheck
// The cards. Each place keeps one element for the whole hole, so a tap never lands on a card that
// has just been redrawn. The state changes at once, and the glide only follows.

import { h, set, write } from "./dom.js";
import { look, mayMove } from "./look.js";

const GLIDE = { duration: 240, easing: "cubic-bezier(.2,.7,.3,1)" };

const newCard = (tag, props) => h(`${tag}.card`, props, h("img", { alt: "", draggable: "false" }));

export function table(onMove) {
  const under = newCard("div", { "aria-hidden": "true" });
  const pile = newCard("div", { role: "img" });
  const stock = newCard("button", { type: "button" });
  const count = stock.appendChild(h("b.count"));
  const run = h("p.run");
  const banner = h("p.banner", { "aria-hidden": "true" });
  const felt = h("div.cards", { role: "group", "aria-label": "The table" });
  const unseen = h("p.to-come");
  const element = h("div.table", {}, h("div.room", {}, felt), unseen);
  const moves = new WeakMap();
  let cards = [];
  let shown = null;
  let byMouse = false;

  const tap = (event) => {
    const move = moves.get(event.target.closest(".card"));
    if (move) onMove(move);
  };
  // A mouse acts as it goes down, since the card may have gone by the time that it comes up.
  felt.addEventListener("pointerdown", (event) => {
    byMouse = event.pointerType === "mouse";
    if (byMouse && event.button === 0) tap(event);
  });
  felt.addEventListener("click", (event) => {
    if (!(byMouse && event.detail)) tap(event);
  });

  function put(card, data, kind) {
    card.style.left = `${100 * data.spot[0]}%`;
    card.style.top = `${100 * data.spot[1]}%`;
    card.className = ["card", kind, data.picture === null ? "empty" : "", ...(data.marks ?? [])].join(" ");
    set(card.firstChild, "src", look.deck[data.picture]);
    set(card, "aria-label", data.name);
    moves.set(card, data.move);
  }

  function glide(card, [fromX, fromY], [toX, toY], turning) {
    const [width, height] = shown.card; // Measuring the page would lay it out once more.
    const shift = `translate(${(100 * (fromX - toX)) / width}%, ${(100 * (fromY - toY)) / height}%)`;
    const start = { transform: turning ? `${shift} scaleX(.1)` : `${shift} rotate(-5deg)`, zIndex: 9 };
    card.animate([start, { transform: "none", zIndex: 9 }], GLIDE);
  }

  function follow(before, now) {
    const changed = now.cards.map((card, n) => n).filter((n) => now.cards[n].gone !== before.cards[n].gone);
    const drawn = before.stock_left - now.stock_left;
    const [n] = changed;
    if (changed.length + Math.abs(drawn) !== 1) return;
    if (drawn > 0) glide(pile, now.stock.spot, now.pile.spot, true);
    else if (changed.length && now.cards[n].gone) glide(pile, now.cards[n].spot, now.pile.spot);
    else if (changed.length) glide(cards[n], now.pile.spot, now.cards[n].spot);
  }

  function keepFocus(move) {
    const next = cards.find((card) => card.dataset.move === move) ?? felt.querySelector("[data-move]");
    next?.focus({ preventScroll: true });
  }

  return {
    element,
    // The move that a key stands for, if any.
    moveFor(key) {
      if (key === "d") return shown?.stock?.move;
      return shown?.cards.findLast((card) => !card.gone && card.key === key)?.move;
    },
    show(data, words = {}) {
      const focused = felt.contains(document.activeElement) ? document.activeElement : null;
      const isSameTable = shown?.cards.length === data.cards.length && shown.shape === data.shape;
      if (!isSameTable) {
        cards = data.cards.map(() => newCard("button", { type: "button" }));
        felt.replaceChildren(...cards, ...(data.stock ? [stock] : []), under, pile, run, banner);
        element.style.setProperty("--shape", data.shape);
        element.style.setProperty("--card-width", data.card[0]);
        element.style.setProperty("--card-height", data.card[1]);
      }
      data.cards.forEach((card, n) => {
        cards[n].hidden = card.gone;
        if (!card.gone) put(cards[n], card, card.free ? "free" : "covered");
        set(cards[n], "data-move", card.free ? card.move : null);
        set(cards[n], "data-key", card.free ? card.key : null);
        set(cards[n], "tabindex", card.free ? null : "-1");
      });
      put(under, { spot: data.pile.spot, picture: isSameTable ? shown.pile.picture : null }, "under");
      put(pile, data.pile, "pile");
      under.hidden = data.pile.picture === null;
      if (data.stock) {
        put(stock, data.stock, "stock");
        set(stock, "data-move", data.stock.move);
        write(count, String(data.stock_left));
      }
      write(run, words.run ?? "");
      run.style.left = `${100 * (data.pile.spot[0] + data.card[0])}%`;
      run.style.top = pile.style.top;
      write(banner, words.banner ?? "");
      banner.dataset.stars = words.stars ?? "";
      banner.classList.toggle("final", Boolean(words.over));
      write(unseen, data.unseen);
      if (isSameTable && mayMove()) follow(shown, data);
      if (focused && !focused.dataset.move) keepFocus(moves.get(focused));
      shown = data;
    },
  };
}

// Listens for the keys of the cards and for `commands`, until `signal` is aborted.
export function listenForKeys(cards, onMove, commands, signal) {
  const onKey = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target.closest("dialog")) return;
    const isOnControl = event.target.closest("button, a, input");
    if (isOnControl && [" ", "Enter"].includes(event.key)) return;
    if (event.target.matches("input") && event.key.startsWith("Arrow")) return;
    const key = event.key === " " ? "d" : event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const move = cards.moveFor(key);
    if (commands[key]) commands[key]();
    else if (move) onMove(move);
    else return;
    event.preventDefault();
  };
  // A button that was clicked does not take the focus, so that Space still draws.
  const keepKeys = (event) => event.target.closest("button") && event.preventDefault();
  document.addEventListener("keydown", onKey, { signal });
  document.addEventListener("mousedown", keepKeys, { signal });
}
