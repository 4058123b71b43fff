// First run: the tutor's voice, and where to get a better one.
import { api } from "../../parts/api.js";
import { picture } from "../../parts/art.js";
import { button } from "../../parts/button.js";
import { fill, go, html } from "../../parts/dom.js";
import { t } from "../../parts/lines.js";

export default async function voice({ panel, tutor, signal }) {
  const { quality, remedy } = await api("voice", undefined, { signal });
  const sample = () => tutor.say(t("page.welcome.voice.say"));
  const toPiper = async () => {
    await api("welcome", { done: true });
    go("parent", "settings");
  };
  fill(
    panel,
    picture(quality === "none" ? "warning" : "speaker", "large"),
    html("p", { class: "remedy" }, remedy || t(`page.welcome.voice.${quality}`)),
    quality !== "good" && html("p", {}, t("page.welcome.voice.piper")),
    html(
      "div",
      { class: "picker" },
      quality !== "none" && button("speaker", t("page.welcome.voice.hear"), sample),
      quality !== "good" && button("download", t("page.welcome.voice.get_piper"), toPiper),
    ),
  );
  sample();
}
