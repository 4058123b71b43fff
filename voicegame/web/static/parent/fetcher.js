// A button that fetches a model, and turns into its progress bar meanwhile.
import { api } from "../parts/api.js";
import { button } from "../parts/button.js";
import { fill, html } from "../parts/dom.js";
import { t } from "../parts/lines.js";
import { wait } from "../parts/motion.js";

/** `model` is `{name, megabytes}`. A download of it that is already under way is picked up. */
export function fetcher(model, label, signal, onDone) {
  const holder = html("div", { class: "fetcher" });
  const offer = (problem) =>
    fill(
      holder,
      button("download", t(label, { size: model.megabytes }), start, { kind: "go" }),
      html("p", { class: "trouble", role: "alert" }, problem),
    );

  async function watch(download) {
    const bar = html("progress", { max: model.megabytes, "aria-label": t(label, { size: model.megabytes }) });
    const figures = html("span");
    fill(holder, bar, figures);
    while (download.running) {
      bar.value = Math.round(download.done / 1e6);
      figures.textContent = t("page.welcome.model.figures", { done: bar.value, total: model.megabytes });
      await wait(300, signal);
      download = await api("download", undefined, { signal });
    }
    return download.problem ? offer(download.problem) : onDone();
  }

  async function start() {
    await api("parent/fetch", { name: model.name });
    await watch(await api("download"));
  }

  offer();
  api("download", undefined, { signal }).then(
    (download) => download.running && download.name === model.name && watch(download),
  );
  return holder;
}
