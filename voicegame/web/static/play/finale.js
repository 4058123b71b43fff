// The celebration at the end of a game or a round.
import { chime } from "../audio/chimes.js";
import { pawn, picture, scene, stamp } from "../parts/art.js";
import { button } from "../parts/button.js";
import { go, html, range } from "../parts/dom.js";
import { t } from "../parts/lines.js";
import { overlay } from "./curtain.js";

const CONFETTI = 72;
const COLOURS = ["red", "blue", "green", "yellow"];

function confetti() {
  const scrap = (index) => {
    const vars = {
      x: `${(100 * index) / CONFETTI}%`,
      y: `${Math.random() * 100}%`,
      delay: `${Math.random() * -4}s`,
      tilt: `${index * 47}deg`,
    };
    return html("i", { class: COLOURS[index % COLOURS.length], vars });
  };
  return html("div", { class: "confetti" }, range(CONFETTI).map(scrap));
}

const champion = (player) =>
  scene(
    "champion",
    "-55 -112 110 146",
    pawn(player),
    stamp("crown", 6, -88, 42, { transform: "rotate(8 0 -80)" }),
  );

export function winnersTitle(names) {
  const listed = new Intl.ListFormat(document.documentElement.lang).format(names);
  return t(names.length === 1 ? "page.play.wins" : "page.play.win", { names: listed });
}

/** `again` is the screen to start anew from. With `onward`, a game follows this warm-up. */
export function finale(root, { title, players, prize, again }, onward, signal) {
  const buttons = onward
    ? [button("play", t("page.next"), onward, { kind: "go big" })]
    : [
        button("repeat", t("page.play.again"), () => go(...again), { kind: "go big" }),
        button("home", t("page.play.home"), () => go("home"), { kind: "big" }),
      ];
  const podium = html(
    "div",
    { class: "podium" },
    picture("trophy"),
    players.map(champion),
    picture("trophy"),
  );
  const card = html(
    "div",
    { class: "panel" },
    podium,
    html("h2", {}, title),
    prize,
    html("div", { class: "picker" }, buttons),
  );
  overlay(root, "finale", title, [confetti(), card], signal);
  chime("win");
}
