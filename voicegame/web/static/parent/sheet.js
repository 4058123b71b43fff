// What the parent's tabs are built from.
import { picture } from "../parts/art.js";
import { html } from "../parts/dom.js";

export const sheet = (art, title, ...content) =>
  html("section", { class: "panel sheet" }, html("h2", {}, picture(art), title), content);

export const note = (text) => html("p", { class: "note" }, text);

/** Hand the browser a file to save. */
export function save(blob, name) {
  const href = URL.createObjectURL(blob);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Radio buttons. An option is `{value, label, hint, beside}`, of which the last two may be left out. */
export function choice(name, legend, options, chosen, onPick) {
  const option = ({ value, label, hint, beside }) => {
    const radio = html("input", {
      type: "radio",
      name,
      value: String(value),
      checked: value === chosen,
      onchange: () => onPick(value),
    });
    const words = html("span", {}, html("b", {}, label), hint && html("small", {}, hint));
    return html("div", { class: "radio" }, html("label", {}, radio, words), beside);
  };
  return html(
    "fieldset",
    { class: `radios radios-${name}` },
    html("legend", { class: "unseen" }, legend),
    options.map(option),
  );
}
