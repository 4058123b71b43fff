// The table at which every game and practice round is played.
import { canSound } from "../audio/context.js";
import { landscape } from "../parts/frame.js";
import { button } from "../parts/button.js";
import { fill, go, html } from "../parts/dom.js";
import { t } from "../parts/lines.js";
import { showNotice } from "../parts/notice.js";
import { Tutor } from "../parts/tutor.js";
import { Answers } from "./answers.js";
import { connect } from "./connection.js";
import { curtain } from "./curtain.js";
import { Desk } from "./desk.js";
import { Director } from "./director.js";
import { Ear } from "./ear.js";
import { Echo } from "./echo.js";

const COMMANDS = ["repeat", "help", "dont_know"];

function layOut(root, signal, command) {
  const tutor = new Tutor(signal, () => command("repeat"));
  const desk = new Desk();
  const table = {
    root,
    tutor,
    desk,
    ear: new Ear(tutor, signal),
    echo: new Echo(() => command("overrule")),
    title: html("h1", { class: "unseen" }, t("page.title")),
    scores: html("div", { class: "scores" }),
    board: html("div", { class: "board" }),
    skip: button("skip", t("page.play.skip"), null, { kind: "tile skip" }),
    commands: COMMANDS.map((name) =>
      button(name, t(`page.play.${name}`), () => command(name), { kind: "tile", disabled: true }),
    ),
  };
  table.answers = new Answers(table);
  table.stage = html("div", { class: "stage" }, table.board, desk.element);
  const leave = button("home", t("page.play.leave"), () => go("home"), { kind: "round" });
  const commands = html("div", { class: "commands" }, table.commands);
  const side = html(
    "div",
    { class: "side" },
    tutor.element,
    table.skip,
    table.ear.element,
    table.echo.element,
    table.answers.element,
    commands,
  );
  fill(
    root,
    landscape(),
    html("div", { class: "table" }, html("header", {}, leave, table.title, table.scores), table.stage, side),
  );
  return table;
}

export default async function play(root, { signal }) {
  const table = layOut(root, signal, (name) => director.command(name));
  const director = new Director(table, (message) => send(message), signal);
  // After a reload, the browser allows sound only from the next tap on.
  if (!(await canSound())) await curtain(root, { label: t("page.play.go_on"), signal });
  if (signal.aborted) return;

  const handlers = {
    events: (batch) => director.perform(batch),
    refused: ({ problem }) => showNotice(problem),
    empty: () => location.replace("#/"),
    async replaced() {
      director.halt();
      table.ear.close();
      await curtain(root, { title: t("page.play.elsewhere"), label: t("page.play.here"), signal });
      if (!signal.aborted) go("play");
    },
  };
  const send = connect((message) => handlers[message.type](message), signal);
}
