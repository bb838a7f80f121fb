// Positions to solve. `#/practice/3` begins with the guide's third tip.

import { button, fill, h, heading, paragraphs } from "./dom.js";
import { garden } from "./garden.js";
import { ask, queue } from "./line.js";
import { listenForKeys, table } from "./table.js";

const POTTING_SHED = 11;

export function practicePage(main, [tip], signal) {
  const turns = queue();
  const cards = table(answer);
  const green = garden();
  const [sign, said] = [h("div.sign"), h("div.said", { "aria-live": "polite" })];
  let puzzle, isAnswered;
  let [right, answered] = [0, 0];

  function show(reply, rolled) {
    if (signal.aborted) return;
    fill(said, paragraphs(reply.error ? [reply.error] : reply.said));
    if (reply.error) return;
    cards.show(reply.table);
    fill(sign, h("h2", {}, "Practice green"), h("p", {}, answered ? `${right} of ${answered} right` : "No answers yet"));
    green.show({ course: POTTING_SHED, green: "", number: answered + (isAnswered ? 0 : 1) }, rolled);
  }

  function next(fields) {
    turns.clear();
    turns.add(async () => {
      fill(said, paragraphs(["The caddie is setting up a position…"]));
      const reply = await ask("practice", fields);
      [puzzle, isAnswered] = [reply.puzzle, false];
      if (!signal.aborted) heading("Practice", reply.detail);
      show(reply, 0.7);
    });
  }

  function answer(move) {
    if (!turns.isIdle()) return;
    turns.add(async () => {
      const reply = await ask("answer", { puzzle, move });
      if (!reply.error && !isAnswered) [right, answered, isAnswered] = [right + reply.right, answered + 1, true];
      show(reply, reply.right ? 1.1 : 0.9);
      if (reply.right) green.cheer();
    });
  }

  heading("Practice");
  listenForKeys(cards, answer, { n: () => next({}) }, signal);
  fill(main, h("div.green.practising", {},
    h("div.scene", {}, green.element, sign), cards.element, h("div.notes", {}, said),
    h("div.buttons", {}, h("a.button", { href: "#/home" }, "Done"), button("Next position", () => next({}), ".main")),
  ));
  next(tip ? { tip: Number(tip) } : {});
}
