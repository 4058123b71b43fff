// First run: the download of the model that hears. It goes on if the family moves on.
import { api } from "../../parts/api.js";
import { picture } from "../../parts/art.js";
import { button } from "../../parts/button.js";
import { fill, html, setVars } from "../../parts/dom.js";
import { state } from "../../parts/household.js";
import { t } from "../../parts/lines.js";
import { wait } from "../../parts/motion.js";

const megabytes = (bytes) => Math.round(bytes / 1e6);

async function watch(panel, signal) {
  const bar = html(
    "div",
    { class: "bar", role: "progressbar", "aria-label": t("page.welcome.model.title") },
    picture("snail"),
  );
  const figures = html("p", { class: "figures" });
  let download = await api("download", {}, { signal });
  fill(panel, bar, figures, html("p", {}, t("page.welcome.model.once")));
  while (download.running) {
    const share = download.done / (download.total || 1);
    setVars(bar, { share });
    bar.setAttribute("aria-valuenow", Math.round(100 * share));
    figures.textContent = t("page.welcome.model.figures", {
      done: megabytes(download.done),
      total: megabytes(download.total),
    });
    await wait(300, signal);
    download = await api("download", undefined, { signal });
  }
  return download.problem;
}

export default async function model(step) {
  const { panel, tutor, signal } = step;
  if (!state.hearing) {
    tutor.say(t("page.welcome.model.say"));
    const problem = await watch(panel, signal);
    if (problem) {
      const again = button("repeat", t("page.try_again"), () => model(step));
      fill(
        panel,
        picture("warning"),
        html("p", { class: "remedy" }, problem),
        html("p", {}, t("page.welcome.model.meanwhile")),
        again,
      );
      return tutor.say(t("page.welcome.model.say_failed"));
    }
  }
  fill(
    panel,
    picture("yes", "large"),
    html("p", { class: "figures" }, t("page.welcome.model.ready")),
    html("p", {}, t("page.welcome.model.private")),
  );
  return tutor.say(t("page.welcome.model.say_ready"));
}
