// What a parent can do with a child's profile: export, rename, change and delete it.
import { api, Problem, request } from "../parts/api.js";
import { button } from "../parts/button.js";
import { go, html } from "../parts/dom.js";
import { state } from "../parts/household.js";
import { t } from "../parts/lines.js";
import { save } from "./sheet.js";

/** A question in a dialog, which stays open to show why `onYes` failed. */
function ask({ title, content, yes, art, kind, onYes, signal }) {
  const trouble = html("p", { class: "trouble", role: "alert" });
  const submit = async (event) => {
    event.preventDefault();
    try {
      await onYes();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      trouble.textContent = error.message || t("page.trouble.server");
    }
  };
  const buttons = html(
    "div",
    { class: "buttons" },
    button("back", t("parent.cancel"), () => dialog.close()),
    button(art, yes, () => {}, { kind, type: "submit" }),
  );
  const form = html(
    "form",
    { onsubmit: submit },
    html("h2", { id: "dialog-question" }, title),
    content,
    trouble,
    buttons,
  );
  const dialog = html(
    "dialog",
    { class: "panel parent-dialog", "aria-labelledby": "dialog-question", onclose: () => dialog.remove() },
    form,
  );
  signal.addEventListener("abort", () => dialog.close());
  document.getElementById("screen").append(dialog);
  dialog.showModal();
}

export function profile({ name }, signal) {
  const download = async () =>
    save(await (await request("parent/export", { name })).blob(), `voicegame ${name}.csv`);
  const rename = () => {
    const field = html("input", {
      class: "field",
      value: name,
      maxlength: state.longest_name,
      autocomplete: "off",
      "aria-labelledby": "dialog-question",
    });
    const onYes = async () =>
      go("parent", "progress", (await api("parent/rename", { name, new_name: field.value })).name);
    ask({
      title: t("parent.new_name"),
      content: field,
      yes: t("parent.save"),
      art: "yes",
      kind: "go",
      onYes,
      signal,
    });
    field.select();
  };
  const remove = () => {
    // A word to type, so that a small child who taps about cannot do it.
    const word = t("parent.delete_word");
    const field = html("input", { class: "field", autocomplete: "off" });
    const onYes = async () => {
      if (field.value.trim().localeCompare(word, "en", { sensitivity: "base" }))
        throw new Problem(t("parent.delete_type", { word }));
      await api("parent/delete", { name });
      go("parent", "progress");
    };
    const content = [
      html("p", {}, t("parent.delete_warning")),
      html("label", {}, t("parent.delete_type", { word }), field),
    ];
    ask({
      title: t("parent.delete_question", { name }),
      content,
      yes: t("parent.delete_yes"),
      art: "no",
      kind: "danger",
      onYes,
      signal,
    });
  };
  return html(
    "div",
    { class: "buttons" },
    button("download", t("parent.export"), download),
    button("steps", t("parent.level"), () => go("child", "parent/progress", name)),
    button("pencil", t("parent.rename"), rename),
    button("no", t("parent.delete"), remove),
  );
}
