// Before a game: #/setup/GAME/NEWCOMER. It opens as it was last left, so that one more tap starts.
import { api } from "../parts/api.js";
import { avatar, picture } from "../parts/art.js";
import { button, picker } from "../parts/button.js";
import { fill, go, html, range } from "../parts/dom.js";
import { frame } from "../parts/frame.js";
import { state } from "../parts/household.js";
import { t } from "../parts/lines.js";
import { variantPicture } from "../parts/skills.js";
import { newChildButton } from "../parts/who.js";

const SEATS = 4;
const USUAL = { players: [], rival: false, strength: "middling", short: true, cards: "level", claim: false };
// What was picked before a visit to the screen for a new child.
const drafts = {};

const stars = (count) =>
  html(
    "span",
    { class: "stars" },
    range(count).map(() => picture("star")),
  );

class Setup {
  constructor(game, newcomer, { tutor, body, actions }) {
    Object.assign(this, { game, tutor, body, actions });
    const choice = (this.choice = drafts[game] ??= { ...USUAL, ...state.last[game] });
    const names = state.children.map((child) => child.name);
    const wanted = [...new Set([...choice.players, newcomer])].filter((name) => names.includes(name));
    choice.players = wanted.length ? wanted.slice(-SEATS) : names.slice(0, 1);
    if (choice.cards === "own" && !state.own_deck) choice.cards = USUAL.cards;
  }

  /** A child who is alone needs the robot; a full table has no room for it. */
  get withRival() {
    const count = this.choice.players.length;
    return count === 1 || (this.choice.rival && count < SEATS);
  }

  change(changes, line) {
    const focused = [...this.body.querySelectorAll("button")].indexOf(document.activeElement);
    Object.assign(this.choice, changes);
    this.draw();
    this.body.querySelectorAll("button")[focused]?.focus();
    if (line) this.tutor.say(t(`page.setup.say.${line}`));
  }

  seat(child) {
    const { players } = this.choice;
    const playing = players.includes(child.name);
    const toggle = () => {
      if (playing) this.change({ players: players.filter((name) => name !== child.name) });
      else if (players.length < SEATS) this.change({ players: [...players, child.name] });
      else this.change({}, "full");
    };
    const setVariant = (variant) => {
      child.variant = variant;
      this.change({}, `variant_${variant}`);
      return api("children", { ...child, new: false });
    };
    const variants = ["A", "B"].map((value) => ({
      value,
      art: variantPicture(value),
      label: t(`page.setup.variant_${value}`),
    }));
    const edit = () => go("child", `setup/${this.game}`, child.name);
    return html(
      "div",
      { class: "seat" },
      button(avatar(child), child.name, toggle, { kind: "tile who", "aria-pressed": playing }),
      button("pencil", t("page.setup.edit", child), edit, { kind: "round edit" }),
      playing &&
        this.game === "godziny" &&
        picker(t("page.setup.variant", child), variants, child.variant, setVariant, "round"),
    );
  }

  robot() {
    const count = this.choice.players.length;
    const toggle = () => {
      if (count === 1 || count === SEATS) this.change({}, count === 1 ? "alone" : "full");
      else this.change({ rival: !this.choice.rival }, !this.choice.rival && "rival");
    };
    return button(avatar({ computer: true }), t("page.setup.rival"), toggle, {
      kind: "tile who",
      "aria-pressed": this.withRival,
    });
  }

  /** `options` are [value, the name of its lines, picture]. */
  option(key, options) {
    const choices = options.map(([value, name, art]) => ({ value, art, label: t(`page.setup.${name}`) }));
    const onPick = (value) => this.change({ [key]: value }, options.find(([each]) => each === value)[1]);
    const title = t(`page.setup.${key}_title`);
    return html(
      "section",
      { class: "panel option" },
      html("h2", {}, title),
      picker(title, choices, this.choice[key], onPick),
    );
  }

  options() {
    const { game } = this;
    const decks = [
      ["level", "level", "steps"],
      ["classic", "classic", "cards"],
      ["own", "own", "parents"],
    ];
    return [
      this.option("short", [
        [true, `short_${game}`, "rabbit"],
        [false, `long_${game}`, "snail"],
      ]),
      game === "godziny" && this.option("cards", decks.slice(0, state.own_deck ? 3 : 2)),
      game === "godziny" &&
        this.option("claim", [
          [false, "given", "token"],
          [true, "claimed", "hand"],
        ]),
      this.withRival &&
        this.option(
          "strength",
          ["weak", "middling", "strong"].map((name, index) => [name, `${name}_${game}`, stars(index + 1)]),
        ),
    ];
  }

  async start(warmUp) {
    if (!this.choice.players.length) return this.change({}, "nobody");
    await api("games", { ...this.choice, game: this.game, warm_up: warmUp });
    delete drafts[this.game];
    go("play");
  }

  draw() {
    const seats = html(
      "div",
      { class: "seats" },
      state.children.map((child) => this.seat(child)),
      newChildButton("setup", this.game),
      this.robot(),
    );
    const table = html("section", { class: "panel" }, html("h2", {}, t("page.who")), seats);
    fill(this.body, table, html("div", { class: "options" }, this.options()));
    fill(
      this.actions,
      button("warm-up", t("page.setup.warm_up"), () => this.start(true), { kind: "tile" }),
      button("play", t("page.setup.start"), () => this.start(false), { kind: "go big" }),
    );
  }
}

export default function screen(root, { args: [game, newcomer], signal }) {
  if (!["godziny", "planet"].includes(game)) return location.replace("#/");
  if (!state.children.length) return location.replace(`#/child/setup%2F${game}`);
  const parts = frame(root, { title: t(`page.game.${game}`), signal });
  new Setup(game, newcomer, parts).draw();
  parts.tutor.say(t("page.setup.say.opening"));
}
