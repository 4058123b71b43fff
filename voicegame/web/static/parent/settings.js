// The family's settings. Each is saved as soon as it is picked.
import { api } from "../parts/api.js";
import { picture } from "../parts/art.js";
import { fill, go, html } from "../parts/dom.js";
import { t } from "../parts/lines.js";
import { wait } from "../parts/motion.js";
import { fetcher } from "./fetcher.js";
import { choice, note, sheet } from "./sheet.js";
import { voices } from "./voices.js";

const PATIENCE = { brisk: 0.7, usual: 1, patient: 1.5, very_patient: 2.5 };

const worded = (table, key, value) => ({
  value,
  label: t(`parent.${table}.${key}`),
  hint: t(`parent.${table}.${key}_hint`),
});

export async function settings(body, { signal }) {
  const now = await api("parent/settings", undefined, { signal });
  const status = html("p", { class: "saved", role: "status" });
  const saved = async () => {
    const mark = html("span", {}, picture("yes"), t("parent.saved"));
    fill(status, mark);
    await wait(2000, signal);
    mark.remove();
  };
  const setting = (name, options, after = () => {}) =>
    choice(name, t(`parent.${name}.title`), options, now[name], async (value) => {
      // A choice that could not be saved must not stay ticked.
      const stored = await api("parent/settings", { [name]: value }).catch((error) => {
        settings(body, { signal });
        throw error;
      });
      Object.assign(now, stored);
      saved();
      after();
    });

  const model = html("div");
  const offerModel = () => {
    const needed = now.engines[now.engine];
    fill(
      model,
      !needed.present && fetcher(needed, "parent.engine.fetch", signal, () => go("parent", "settings")),
    );
  };
  offerModel();
  const languages = now.languages.map(({ code, name }) => ({
    value: code,
    label: html("span", { lang: code }, name),
  }));
  const wordings = now.wordings?.map((words, index) => ({
    value: index > 0,
    label: words,
    hint: t(`parent.regional.${index ? "on" : "off"}`),
  }));
  const language = [
    setting("language", languages, () => go("parent", "settings")),
    wordings && [
      html("h3", {}, t("parent.regional.title")),
      note(t("parent.regional.note")),
      setting("regional", wordings),
    ],
  ];
  const patience = Object.entries(PATIENCE).map(([key, value]) => worded("patience", key, value));
  const engines = Object.keys(now.engines).map((engine) => worded("engine", engine, engine));
  const keeping = [worded("keep_recordings", "off", false), worded("keep_recordings", "on", true)];
  const titled = (art, name, ...content) => sheet(art, t(`parent.${name}.title`), content);
  const columns = [
    [
      await voices(signal, saved),
      titled("book", "language", language),
      titled("microphone", "engine", setting("engine", engines, offerModel), model),
    ],
    [
      titled("snail", "patience", note(t("parent.patience.note")), setting("patience", patience)),
      titled(
        "parrot",
        "keep_recordings",
        setting("keep_recordings", keeping),
        note(t("parent.keep_recordings.note")),
        html("code", {}, now.folder),
      ),
    ],
  ];
  fill(
    body,
    html(
      "div",
      { class: "columns" },
      columns.map((sheets) => html("div", { class: "sheets" }, sheets)),
    ),
    status,
  );
}
