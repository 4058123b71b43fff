// Choosing one child.
import { avatar } from "./art.js";
import { button, picker } from "./button.js";
import { go } from "./dom.js";
import { state } from "./household.js";
import { t } from "./lines.js";

/** Leads to the screen for a new child, and from there back to the screen at `path`. */
export const newChildButton = (...path) =>
  button("plus", t("page.child.new"), () => go("child", path.join("/")), { kind: "tile new-child" });

/** `chosen` is a name; `onPick` gets one. */
export function whoPicker(chosen, onPick) {
  const options = state.children.map((child) => ({
    value: child.name,
    art: avatar(child),
    label: child.name,
  }));
  const made = picker(t("page.who"), options, chosen, onPick, "tile who");
  made.append(newChildButton(location.hash.split("/")[1]));
  return made;
}
