// Routes. The part of the address after # says which page is up, so Back and reload just work.

import { cardPage } from "./card.js";
import { calendarPage, homePage, mapPage, quickPage } from "./choosing.js";
import { fill, h } from "./dom.js";
import { ask } from "./line.js";
import { refreshLook } from "./look.js";
import { playPage } from "./play.js";
import { practicePage } from "./practice.js";
import { guidePage, recordPage, settingsPage } from "./reading.js";
import { studyPage } from "./study.js";

const main = document.querySelector("main");

// A page that is drawn once, from the answer to one message.
const sheet = (kind, draw, fields = () => ({})) => async (_main, parts, signal) => {
  const data = await ask(kind, fields(parts));
  if (signal.aborted) return;
  fill(main, h("div.sheet", {}, data.error ? h("p.waiting", {}, data.error) : draw(data, parts)));
};

const PAGES = {
  play: playPage,
  review: studyPage,
  practice: practicePage,
  home: sheet("home", homePage),
  map: sheet("map", mapPage),
  calendar: sheet("calendar", calendarPage, ([month]) => ({ month })),
  quick: sheet("settings", quickPage),
  card: sheet("card", cardPage, ([round]) => ({ round })),
  record: sheet("record", recordPage, ([last]) => ({ last: Number(last) || null })),
  guide: sheet("guide", guidePage),
  settings: sheet("settings", settingsPage),
};

let visit = null;

async function route() {
  const isFirst = visit === null;
  visit?.abort();
  visit = new AbortController();
  const { signal } = visit;
  const [name, ...parts] = location.hash.slice(2).split("/");
  await refreshLook();
  if (signal.aborted) return;
  document.body.dataset.page = name;
  await (Object.hasOwn(PAGES, name) ? PAGES[name] : playPage)(main, parts, signal);
  if (signal.aborted || isFirst) return;
  scrollTo(0, 0);
  document.getElementById("title").focus({ preventScroll: true });
}

addEventListener("hashchange", route);
route();
