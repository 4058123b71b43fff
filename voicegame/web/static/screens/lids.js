// The pictures on the lids of the games' boxes.
import { pawn, scene, stamp } from "../parts/art.js";
import { dial } from "../parts/clock.js";
import { svg } from "../parts/dom.js";
import { die } from "../play/die.js";
import { tileBack, tileFace } from "../play/planet-board.js";

const placed = (x, y, tilt, scale, ...parts) =>
  svg("g", { transform: `translate(${x} ${y}) rotate(${tilt}) scale(${scale})` }, parts);

function field(kind, x, y) {
  return placed(
    x,
    y,
    0,
    1,
    svg("g", { class: `spot ${kind}` }, svg("circle", { class: "top", r: 46 }), stamp(kind, 0, 0, 70)),
  );
}

function godziny() {
  const road = "M-20 600Q500 800 1020 600";
  return [
    stamp("village", 500, 500, 1000),
    stamp("tower", 500, 440, 380),
    ["road-edge", "road"].map((name) => svg("path", { class: name, d: road })),
    [
      field("sun", 70, 631),
      field("moon", 190, 664),
      field("question", 430, 698),
      field("television", 570, 698),
      field("moon", 810, 664),
      field("sun", 930, 631),
    ],
    placed(300, 660, -6, 2.2, pawn({ colour: "red", picture: "fox" })),
    placed(695, 660, 6, 2.2, pawn({ colour: "blue", picture: "rabbit" })),
    placed(800, 370, 18, 1.3, svg("g", { class: "die" }, [...die(5).children])),
  ];
}

function planet() {
  return [
    stamp("cosmos", 500, 600, 1000),
    stamp("planet", 500, 900, 1260),
    placed(235, 640, -22, 1, svg("g", { class: "tile" }, tileBack("7", 150))),
    placed(765, 640, 22, 1, svg("g", { class: "tile" }, tileBack("12", 150))),
    placed(500, 660, 0, 1, svg("g", { class: "tile" }, tileFace({ shows: "9:00", sky: "day" }, 160))),
    stamp("snake", 500, 340, 330),
    [
      dial(180, 255, 370, 62),
      dial(420, 745, 345, 54),
      stamp("cog", 130, 480, 90),
      stamp("cog", 870, 460, 76),
      stamp("star", 690, 200, 70),
    ],
  ];
}

export function lid(game) {
  const picture = scene("lid", "0 110 1000 660", { godziny, planet }[game]());
  picture.setAttribute("preserveAspectRatio", "xMidYMid slice");
  return picture;
}
