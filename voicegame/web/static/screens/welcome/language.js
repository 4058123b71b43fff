// First run: the language.
import { api } from "../../parts/api.js";
import { scene } from "../../parts/art.js";
import { picker } from "../../parts/button.js";
import { fill, go, svg } from "../../parts/dom.js";
import { state } from "../../parts/household.js";
import { t } from "../../parts/lines.js";

function flag(colours) {
  const height = 60 / colours.length;
  const stripes = colours.map((colour, index) =>
    svg("rect", { x: 4, y: 4 + index * height, width: 92, height, fill: colour }),
  );
  return scene(
    "picture flag",
    "0 0 100 68",
    stripes,
    svg("rect", { class: "hem", x: 3, y: 3, width: 94, height: 62, rx: 5 }),
  );
}

export default function language({ panel, tutor }) {
  const options = state.languages.map(({ code, name, stripes }) => ({
    value: code,
    art: flag(stripes),
    label: name,
  }));
  const choose = async (code) => {
    await api("welcome", { language: code });
    go("welcome", "language");
  };
  fill(panel, picker(t("page.welcome.language.title"), options, state.language, choose));
  tutor.say(t("page.welcome.language.say"));
}
