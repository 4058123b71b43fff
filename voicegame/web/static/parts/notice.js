// A message for the grown-up in the room: what went wrong, and what to do about it.
import { Problem } from "./api.js";
import { picture } from "./art.js";
import { button } from "./button.js";
import { fill, html } from "./dom.js";
import { hasLines, t } from "./lines.js";

const holder = document.getElementById("notice");

export const hideNotice = () => fill(holder);

export function showNotice(text, art = "warning") {
  fill(holder, picture(art), html("p", {}, text), hasLines() && button("no", t("page.close"), hideNotice, { kind: "round" }));
}

export function showProblem(error) {
  if (error?.name === "AbortError") return;
  if (error instanceof Problem) return showNotice(error.message || t("page.trouble.server"));
  console.error(error);
  showNotice(t("page.trouble.unexpected"));
}
