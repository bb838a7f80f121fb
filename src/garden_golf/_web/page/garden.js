// @ts-nocheck
// A green in its garden, with a ball that rolls to the cup.

import { h, svgUrl } from "./dom.js";
import { ask } from "./line.js";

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

  new ResizeObserver(load).observe(element);
  return {
    element,
    show(wanted, share) {
      const isNew = JSON.stringify(wanted) !== JSON.stringify(request);
      [request, rolled] = [wanted, share];
      placeBall();
      if (isNew) requestAnimationFrame(load); // The rest of the page may yet change its size.
    },
  };
}
