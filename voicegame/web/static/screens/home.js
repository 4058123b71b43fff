// The shelf: two games, lessons, pronunciation, and any game that waits to be finished.
import { api } from "../parts/api.js";
import { avatar, picture } from "../parts/art.js";
import { button } from "../parts/button.js";
import { go, html } from "../parts/dom.js";
import { frame } from "../parts/frame.js";
import { state } from "../parts/household.js";
import { t } from "../parts/lines.js";
import { skillPicture } from "../parts/skills.js";
import { lid } from "./lids.js";

function resumeButton(saved) {
  const resume = async () => {
    await api("resume", { id: saved.id });
    go("play");
  };
  const made = button("play", t("page.home.resume"), resume, { kind: "go resume" });
  const faces = state.children.filter((child) => saved.players.includes(child.name)).map(avatar);
  made.append(
    html("span", { class: "faces" }, faces),
    html("span", { class: "unseen" }, saved.players.join(", ")),
  );
  return made;
}

function box(game) {
  const saved = state.saved.find((each) => each.game === game);
  const open = button(lid(game), t(`page.game.${game}`), () => go("setup", game), { kind: `box ${game}` });
  return html("div", { class: "shelved" }, open, saved && resumeButton(saved));
}

export default function home(root, { signal }) {
  const { tutor, body, actions, heading } = frame(root, { title: t("page.title"), signal, back: null });
  heading.prepend(picture("sun"));
  heading.append(picture("moon"));
  body.append(
    html("div", { class: "shelf" }, ["godziny", "planet"].map(box)),
    html(
      "div",
      { class: "shelf lower" },
      button(skillPicture("quarters"), t("page.learn.title"), () => go("learn"), { kind: "big learn" }),
      button("parrot", t("page.home.pronounce"), () => go("pronounce"), { kind: "big pronounce" }),
    ),
  );
  actions.append(
    button(
      state.hearing ? "microphone" : "microphone-off",
      t("page.home.sound"),
      () => go("welcome", "model"),
      { kind: "tile" },
    ),
    button("parents", t("page.home.parents"), () => go("parent"), { kind: "tile" }),
  );
  tutor.say(t(state.saved.length ? "page.home.say_resume" : "page.home.say"));
}
