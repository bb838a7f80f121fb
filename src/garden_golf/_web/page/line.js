// The line to Python: one message at a time, tried again until the server is there.

import { write } from "./dom.js";

const RETRY = 700; // milliseconds
const trouble = document.getElementById("trouble");
const pause = () => new Promise((resolve) => setTimeout(resolve, RETRY));

// It is remembered, so that a bookmark of the bare address works too.
const token = new URLSearchParams(location.search).get("token") ?? localStorage.getItem("token") ?? "";
localStorage.setItem("token", token);

export const isDown = () => !trouble.hidden;

function report(words) {
  trouble.hidden = !words;
  write(trouble, words);
}

// Resolves to the reply, with `retried` set if the message may have arrived twice.
export async function ask(kind, fields = {}) {
  const body = JSON.stringify({ ...fields, ask: kind });
  for (let retried = false; ; retried = true) {
    try {
      const response = await fetch(`ask?token=${encodeURIComponent(token)}`, { method: "POST", headers: { "content-type": "application/json" }, body });
      const text = await response.text();
      report(response.status === 403 ? text : "");
      if (response.ok) return { ...JSON.parse(text), retried };
      if (response.status !== 403 && response.status !== 429) return { error: text };
    } catch {
      report("The server has stopped. Your round is saved, and goes on here when “garden-golf web” is back.");
    }
    await pause();
  }
}

// Runs jobs one after another, so that each sees what the one before it did.
export function queue() {
  let jobs = [];
  let running = false;
  return {
    async add(job) {
      jobs.push(job);
      if (running) return;
      running = true;
      try {
        while (jobs.length) await jobs.shift()();
      } finally {
        running = false;
      }
    },
    clear() {
      jobs = [];
    },
    isIdle: () => !running,
  };
}
