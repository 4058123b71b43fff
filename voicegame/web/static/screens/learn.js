// Lessons and practice: #/learn/NAME. The skills lie along a path, in the order children learn them.
import { api } from "../parts/api.js";
import { picture } from "../parts/art.js";
import { button, picker } from "../parts/button.js";
import { fill, go, html, range } from "../parts/dom.js";
import { frame } from "../parts/frame.js";
import { state } from "../parts/household.js";
import { t } from "../parts/lines.js";
import { skillPicture } from "../parts/skills.js";
import { owl } from "../parts/tutor.js";
import { whoPicker } from "../parts/who.js";

const MOST_STARS = 3;

function earned(count) {
  const stars = range(MOST_STARS).map((index) => picture("star", index < count ? "" : "unearned"));
  return html(
    "span",
    { class: "stars", role: "img", "aria-label": t("page.learn.stars", { n: count }) },
    stars,
  );
}

export default async function learn(root, { args: [name], signal }) {
  if (!state.children.length) return location.replace("#/child/learn");
  const child =
    state.children.find((each) => each.name === (name ?? state.last.learner)) ?? state.children[0];
  const { stars } = await api(`progress?child=${encodeURIComponent(child.name)}`, undefined, { signal });
  const { tutor, body, actions } = frame(root, { title: t("page.learn.title"), signal });

  let skill = "";
  const start = (lesson) => async () => {
    await api("practice", { child: child.name, skill, lesson });
    go("play");
  };
  const onPick = (value) => {
    skill = value;
    tutor.say(t("page.learn.say_picked", { skill: t(skill ? `skill.${skill}` : "page.learn.any") }));
  };
  const options = [
    { value: "", art: owl(), label: t("page.learn.any") },
    ...state.skills.map((value) => ({ value, art: skillPicture(value), label: t(`skill.${value}`) })),
  ];
  const path = picker(t("page.learn.what"), options, skill, onPick);
  state.skills.forEach((value, index) => path.children[index + 1].append(earned(stars[value])));

  fill(
    body,
    whoPicker(child.name, (other) => go("learn", other)),
    html("div", { class: "panel path" }, path),
  );
  fill(
    actions,
    button("book", t("page.learn.lesson"), start(true), { kind: "tile" }),
    button("play", t("page.learn.practise"), start(false), { kind: "go big" }),
  );
  tutor.say(t("page.learn.say", child));
}
