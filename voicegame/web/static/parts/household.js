// What the server knows of this family, fetched afresh before each screen.
import { api } from "./api.js";
import { setLines, t } from "./lines.js";

export const state = {};

export async function refresh() {
  Object.assign(state, await api("state"));
  setLines(state.language, state.lines);
  document.documentElement.lang = state.language;
  document.title = t("page.title");
}
