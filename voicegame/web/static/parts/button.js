// Buttons. Each has a picture, because a child of six cannot read its label.
import { picture } from "./art.js";
import { html } from "./dom.js";

/**
 * `art` is a drawing's id or an element. `kind` adds classes: "go" for the way forward, "big",
 * "tile" for a picture above its label, "round" for a picture alone. The rest are attributes.
 */
export function button(art, label, onclick, { kind = "", ...attributes } = {}) {
  const bare = kind.split(" ").includes("round");
  return html(
    "button",
    { type: "button", class: `button ${kind}`, onclick, title: bare && label, ...attributes },
    typeof art === "string" ? picture(art) : art,
    html("span", { class: bare ? "unseen" : "label" }, label),
  );
}

/** One out of several. An option is `{value, art, label}`; the chosen one wears a tick. */
export function picker(label, options, chosen, onPick, kind = "tile") {
  const buttons = options.map((option) => {
    const pick = () => {
      for (const other of buttons) other.setAttribute("aria-pressed", other === made);
      onPick(option.value);
    };
    const pressed = option.value === chosen;
    const made = button(option.art, option.label, pick, {
      kind,
      "aria-pressed": pressed,
      "data-value": String(option.value),
    });
    return made;
  });
  return html("div", { class: "picker", role: "group", "aria-label": label }, buttons);
}
