// The family's own cards, from a spreadsheet.
import { api, Problem } from "../parts/api.js";
import { button } from "../parts/button.js";
import { fill, html } from "../parts/dom.js";
import { t } from "../parts/lines.js";
import { note, save, sheet } from "./sheet.js";

const EXAMPLE = [
  ["7:30", "45"],
  ["16:15", "-90"],
  ["20:00", ""],
];

function offsetInWords(offset) {
  const [hours, minutes] = [Math.floor(Math.abs(offset) / 60), Math.abs(offset) % 60];
  const parts = [
    hours && t("parent.deck.hours", { n: hours }),
    minutes && t("parent.deck.minutes", { n: minutes }),
  ];
  return `${offset < 0 ? "−" : "+"} ${parts.filter(Boolean).join(" ")}`;
}

const card = ({ time, offset }) =>
  html("li", {}, html("b", {}, time), Boolean(offset) && html("small", {}, offsetInWords(offset)));

function instructions() {
  const heads = [t("parent.deck.time"), t("parent.deck.offset")];
  const row = (tag) => (cells) =>
    html(
      "tr",
      {},
      cells.map((cell) => html(tag, {}, cell)),
    );
  // With a byte order mark and semicolons, a Polish or German spreadsheet opens it as it is.
  const file = new Blob(["\ufeff", ...[heads, ...EXAMPLE].map((cells) => `${cells.join(";")}\r\n`)], {
    type: "text/csv",
  });
  return sheet(
    "pencil",
    t("parent.deck.how"),
    html("p", {}, t("parent.deck.steps")),
    html("table", {}, html("thead", {}, row("th")(heads)), html("tbody", {}, EXAMPLE.map(row("td")))),
    note(t("parent.deck.offset_note")),
    html(
      "div",
      { class: "buttons" },
      button("download", t("parent.deck.example"), () => save(file, t("parent.deck.file"))),
    ),
  );
}

export async function deck(body, { signal }) {
  const { limit, ...before } = await api("parent/deck", undefined, { signal });
  const cards = html("div", { class: "stack" });
  const count = html("p", { role: "status" });
  const trouble = html("p", { class: "trouble", role: "alert" });
  const input = html("input", { type: "file", accept: ".csv,.txt,text/csv", hidden: true, onchange: upload });
  const choose = button("plus", t("parent.deck.upload"), () => input.click(), { kind: "go" });
  const remove = button("no", t("parent.deck.remove"), () =>
    api("parent/deck/remove", {})
      .then(show)
      .then(() => choose.focus()),
  );

  function show(kept) {
    trouble.textContent = "";
    remove.hidden = cards.hidden = !kept.cards.length;
    count.textContent = kept.cards.length
      ? t("parent.deck.count", { n: kept.cards.length })
      : t("parent.deck.none");
    fill(cards, html("ul", { class: "own-cards" }, kept.cards.map(card)));
  }

  async function upload() {
    try {
      // One byte past the limit is enough for the server to refuse a large file in its own words.
      if (input.files.length) show(await api("parent/deck", input.files[0].slice(0, limit + 1)));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      trouble.textContent = error.message || t("page.trouble.server");
    } finally {
      input.value = ""; // Or the mended file, under the same name, would not count as a change.
    }
  }

  show(before);
  const ours = sheet(
    "cards",
    t("parent.deck.title"),
    count,
    note(t("parent.deck.note")),
    html("div", { class: "buttons" }, choose, remove, input),
    trouble,
    cards,
  );
  fill(body, html("div", { class: "columns" }, ours, instructions()));
}
