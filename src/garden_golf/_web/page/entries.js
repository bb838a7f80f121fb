// The controls for a screen's entries and offers.

/** @import * as M from "./messages" */
/** @import { Act } from "./visit.js" */

import { button, h } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @param {M.EntryData} entry
 * @param {Act} act
 * @param {string} [kind] more classes, as in `.main`
 */
export function tile(entry, act, kind = "") {
  const words = h("span", {}, h("b", {}, entry.label), h("small", {}, entry.about || entry.tip));
  return button([entry.icon && icon(entry.icon), words], () => act(entry.action), `.tile${kind}`);
}

/**
 * @param {M.OfferData[]} offers
 * @param {(action: M.ActionData) => void} act
 */
export function offerButtons(offers, act) {
  const shown = offers.filter((offer) => offer.rank === "main" || offer.rank === "usual");
  return shown.map((offer) => button(offer.label, () => act(offer.action), `.${offer.rank}`));
}

/**
 * Its `name` lets a field keep the focus, and what was typed, when the page is drawn again.
 * @param {M.EntryData} entry
 * @param {Act} act
 * @returns {HTMLElement}
 */
function control(entry, act) {
  const { action, label, tip } = entry;
  const name = `${entry.kind} ${label}`;
  switch (entry.kind) {
    case "button": {
      const words = [h("span", {}, h("b", {}, label), h("small", {}, entry.about)), h("span.aside", {}, tip)];
      return button(words, () => act(action), ".row");
    }
    case "switch": {
      const box = h("input", { type: "checkbox", name, checked: entry.is_on, onchange: () => act(action) });
      return h("label.switch", {}, box, label);
    }
    case "choice": {
      const options = entry.options.map(([value, text]) => h("option", { value, selected: value === action.value }, text));
      const list = h("select", { name, onchange: () => act({ ...action, value: list.value }) }, options);
      return h("label", {}, label, list);
    }
    case "file": {
      const picker = h("input.unseen", { type: "file", name });
      picker.addEventListener("change", () => {
        const [file] = picker.files;
        if (file) act({ ...action, value: file.name }, file);
        picker.value = "";
      });
      return h("label.row", {}, h("span", {}, h("b", {}, `${label}…`), h("small", {}, tip)), picker);
    }
    default: {
      const isText = entry.kind === "text";
      const props = { name, required: true, placeholder: tip, autocomplete: "off", spellcheck: "false" };
      const field = h(isText ? "textarea" : "input", props);
      /** @param {Event} event */
      const onsubmit = (event) => {
        event.preventDefault();
        if (isText) act(action, new Blob([field.value]));
        else act({ ...action, value: field.value });
      };
      return h("form.entry", { onsubmit }, h("label", {}, label, field), h("button", {}, "Play"));
    }
  }
}

/**
 * @param {M.EntryData[][]} groups
 * @param {Act} act
 */
export function lists(groups, act) {
  const filled = groups.filter((group) => group.length);
  return filled.map((group) => h("section.paper.list", {}, group.map((entry) => control(entry, act))));
}
