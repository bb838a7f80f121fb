// @ts-nocheck
// Building elements. Strings only ever become text or attribute values, never markup.

export function h(tag, props = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  element.classList.add(...classes);
  for (const [key, value] of Object.entries(props)) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else set(element, key, value);
  }
  return fill(element, ...children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

export function set(element, name, value) {
  if (value === null || value === undefined || value === false) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value === true ? "" : value);
}

// Even the same words would be laid out and painted again.
export function write(element, words) {
  if (element.textContent !== words) element.textContent = words;
}

export const button = (label, onclick, kind = "") => h(`button${kind}`, { type: "button", onclick }, label);

export const svgUrl = (svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

export const paragraphs = (lines) => lines.map((line) => h("p", {}, line));

// Rows of a figure and its meaning, which add up to the last.
export const sum = (rows) =>
  h("table.sum", {}, rows.map(([figure, words]) => h("tr", {}, h("th", { scope: "row" }, figure), h("td", {}, words))));

export function heading(title, detail = "") {
  write(document.getElementById("title"), title);
  write(document.getElementById("detail"), detail);
  write(document.querySelector("title"), title === "Garden Golf" ? title : `${title} · Garden Golf`);
}

export function speak(words) {
  document.getElementById("spoken").textContent = words;
}
