// Acts out the server's events one after another, and sends back the child's reply.
import { chime } from "../audio/chimes.js";
import { prefetch } from "../audio/speech.js";
import { toMinutes } from "../parts/clock.js";
import { go } from "../parts/dom.js";
import { t } from "../parts/lines.js";
import { wait } from "../parts/motion.js";
import { curtain } from "./curtain.js";
import { finale } from "./finale.js";
import { Godziny } from "./godziny.js";
import { Planet } from "./planet.js";
import { Practice } from "./practice.js";
import { liftVerdict, stampVerdict } from "./verdict.js";

const ACTIVITIES = { godziny: Godziny, planet: Planet, practice: Practice };
const DEMO_HOLD_MS = 700;
const FANFARE_MS = 1900;

export class Director {
  #batch = new AbortController();
  #playing = Promise.resolve();
  #pace = new AbortController();
  #travel = null;

  constructor(table, send, signal) {
    Object.assign(this, { table, send, signal });
    for (const element of [table.stage, table.skip])
      element.addEventListener("click", () => this.asking || this.skip());
  }

  /** A batch ends with an ask, the end or a stop. A new one cuts the last one short. */
  perform(batch) {
    this.halt();
    const signal = AbortSignal.any([this.signal, (this.#batch = new AbortController()).signal]);
    const mine = this.#playing.then(() => this.#play(batch, signal));
    this.#playing = mine.catch(() => {});
    return mine;
  }

  halt() {
    this.#batch.abort();
    this.skip();
    this.asking = false;
    this.table.root.dataset.state = "telling";
    for (const button of this.table.commands) button.disabled = true;
  }

  /** On to the next line. */
  skip() {
    this.table.tutor.hush();
    this.#pace.abort();
    this.#pace = new AbortController();
  }

  command(name) {
    if (this.asking || name === "overrule") this.#reply({ type: "command", name });
    else this.skip();
  }

  #reply(message) {
    this.halt();
    this.send({ ...message, turn: this.turn });
  }

  async #play({ turn, events, more }, signal) {
    if (signal.aborted) return;
    const { echo } = this.table;
    const last = events.at(-1);
    // The last line before an ask is its question: the child may answer while it is spoken.
    const question = last.event === "ask" && events.at(-2)?.event === "say" ? events.at(-2) : null;
    this.turn = this.table.root.dataset.turn = turn;
    echo.offerOverrule(Boolean(last.can_overrule));
    for (const { event, text } of events) if (event === "say") prefetch(text, { signal });

    for (const [index, event] of events.slice(0, question ? -2 : -1).entries()) {
      if (event.event !== "say") await this.#settle(signal);
      if (signal.aborted) return;
      await this.#act(event, events[index + 1], signal);
    }
    await this.#settle(signal);
    if (signal.aborted) return;
    if (last.event === "ask") await this.#ask(last, question, signal);
    else if (last.event === "end") await this.#end(last, more, signal);
    else go("home");
  }

  async #act(event, next, signal) {
    const { tutor, desk, echo, stage, root } = this.table;
    const pace = AbortSignal.any([signal, this.#pace.signal]);
    switch (event.event) {
      case "say":
        await tutor.say(event.text, { rival: Boolean(event.speaker) });
        tutor.mood = "";
        return this.#settle(signal);
      case "board":
        if (this.name !== event.activity) this.activity = new ACTIVITIES[event.activity](this.table);
        this.name = root.dataset.activity = event.activity;
        return this.activity.draw(event.view);
      case "demo": {
        const moving = desk.demonstrate(toMinutes(event.time), event.travel, event.focus, pace);
        this.#travel = moving.then(() => next.event === "say" || wait(DEMO_HOLD_MS, pace));
        return;
      }
      case "understood":
        return echo.show(event.text);
      case "verdict":
        echo.mark(event.result);
        if (event.result === "unclear") return;
        if (event.result === "right") desk.settle();
        chime(event.result);
        tutor.mood = event.result === "right" ? "happy" : "";
        return stampVerdict(stage, event.result);
      case "ask":
        return this.#pose(event);
      case "paused":
        await curtain(root, {
          title: t("page.play.paused"),
          label: t("page.play.go_on"),
          art: "moon",
          signal,
        });
        return signal.aborted || this.#reply({ type: "command", name: "repeat" });
      default:
        return this.activity.happenings[event.event]?.(event, pace);
    }
  }

  /** Let travelling hands arrive. */
  async #settle(signal) {
    const travel = this.#travel;
    this.#travel = null;
    if (!signal.aborted) await travel;
  }

  #pose(ask) {
    if (ask.wants !== "confirm") this.activity.pose(ask);
  }

  async #ask(ask, question, signal) {
    const { answers, commands, ear, root, tutor } = this.table;
    const answer = (text) => {
      if (signal.aborted) return;
      this.table.echo.clear();
      this.#reply({ type: "typed", text });
    };
    liftVerdict(this.table.stage);
    this.#pose(ask);
    this.asking = true;
    root.dataset.state = `asking ${ask.wants} ${ask.topic}`;
    for (const button of commands) button.disabled = false;
    ear.expect(this.turn, signal, { quiet: ask.wants === "hands" });
    answers.offer(ask, this.activity, answer, signal);
    if (question) await tutor.say(question.text, { question: true });
    if (!signal.aborted) ear.start();
  }

  async #end({ winners }, more, signal) {
    const { root, ear, tutor } = this.table;
    root.dataset.state = "over";
    if (!more) ear.close();
    finale(root, this.activity.ending(winners), more && (() => this.#reply({ type: "next" })), signal);
    await wait(FANFARE_MS, signal);
    if (!signal.aborted)
      await tutor.say(t(more ? "page.play.say_next" : "page.play.say_over"), { question: true });
  }
}
