// @ts-nocheck
// A green in its garden, with a ball that rolls to the cup.

import { h, svgUrl } from "./dom.js";
import { ask } from "./line.js";
import { mayMove } from "./look.js";

const PETALS = ["#ffd23c", "#ffffff", "#ff8fb8", "#ff6b5e", "#c9a7ff"];
const known = new Map();

export function garden() {
  const picture = h("img", { alt: "" });
  const ball = h("i.ball");
  const element = h("div.garden", {}, picture, ball);
  let request, green, shown;
  let rolled = 0;

  async function load() {
    const { clientWidth: width, clientHeight: height } = element;
    if (!request || !width || !height) return;
    const shape = Math.min(Math.max(Math.round((25 * width) / height) * 4, 32), 2400);
    const key = JSON.stringify([request, shape]);
    if (key === shown) return;
    shown = key;
    if (!known.has(key)) known.set(key, ask({ ask: "garden", ...request, shape }));
    const reply = await known.get(key);
    if (key !== shown || reply.error) return;
    green = reply;
    picture.src = svgUrl(green.svg);
    picture.alt = green.about;
    ball.style.width = `${100 * green.ball}%`;
    placeBall();
  }

  function placeBall() {
    if (!green) return;
    const [[teeX, y], [cupX]] = [green.tee, green.cup];
    const x = rolled > 1 ? cupX : teeX + rolled * (cupX - 1.6 * green.ball - teeX);
    ball.style.translate = `${100 * x}cqw`;
    ball.style.top = `${100 * y}%`;
    ball.classList.add("placed");
    ball.classList.toggle("dropped", rolled > 1);
  }

  function cheer() {
    if (!mayMove()) return;
    const { clientWidth: width, clientHeight: height } = element;
    for (let n = 0; n < 36; n++) {
      const petal = element.appendChild(h("i.petal"));
      petal.style.background = PETALS[n % PETALS.length];
      const [x, y] = [-width * 0.8 * Math.random() + 30, -height * (0.4 + 0.6 * Math.random())];
      const path = [
        { transform: "none", opacity: 1 },
        { transform: `translate(${0.7 * x}px, ${y}px) rotate(240deg)`, opacity: 1, offset: 0.4 },
        { transform: `translate(${x}px, 0) rotate(620deg)`, opacity: 0 },
      ];
      const timing = { duration: 1500 + 900 * Math.random(), delay: 15 * n, easing: "ease-out", fill: "both" };
      petal.animate(path, timing).onfinish = () => petal.remove();
    }
  }

  new ResizeObserver(load).observe(element);
  return {
    element,
    cheer,
    show(wanted, share) {
      const isNew = JSON.stringify(wanted) !== JSON.stringify(request);
      [request, rolled] = [wanted, share];
      placeBall();
      if (isNew) requestAnimationFrame(load); // The rest of the page may yet change its size.
    },
  };
}
