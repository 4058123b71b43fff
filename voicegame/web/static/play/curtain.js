// Something laid over the whole table, which stays until it is answered.
import { picture } from "../parts/art.js";
import { button } from "../parts/button.js";
import { html } from "../parts/dom.js";

/** Show `parts` in a dialog until `signal` aborts. Returns the dialog. */
export function overlay(root, className, label, parts, signal) {
  const dialog = html(
    "dialog",
    { class: `curtain ${className}`, "aria-label": label, oncancel: (event) => event.preventDefault() },
    parts,
  );
  root.append(dialog);
  dialog.showModal();
  signal.addEventListener("abort", () => dialog.remove());
  return dialog;
}

/** Resolves when its one button is pressed, or when `signal` aborts. */
export function curtain(root, { title, label, art = "sun", signal }) {
  return new Promise((resolve) => {
    const parts = [
      picture(art),
      title && html("h2", {}, title),
      button("play", label, () => dialog.close(), { kind: "go big" }),
    ];
    const dialog = overlay(root, "panel", title ?? label, parts, signal);
    dialog.addEventListener("close", () => resolve(dialog.remove()));
    signal.addEventListener("abort", () => resolve());
  });
}
