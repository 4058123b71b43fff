// Hearing and choosing the owl's voice, and getting a better one.
import { audio, playBuffer } from "../audio/context.js";
import { api, request } from "../parts/api.js";
import { button } from "../parts/button.js";
import { fill, html } from "../parts/dom.js";
import { t } from "../parts/lines.js";
import { fetcher } from "./fetcher.js";
import { choice, note, sheet } from "./sheet.js";

export async function voices(signal, saved) {
  const holder = html("div", { class: "stack" });
  let playing = new AbortController();

  async function sample(id) {
    playing.abort();
    playing = new AbortController();
    const until = { signal: AbortSignal.any([signal, playing.signal]) };
    const response = await request("parent/voice/sample", { id }, until);
    await playBuffer(await audio().decodeAudioData(await response.arrayBuffer()), until);
  }

  function piperOffer({ piper, install }) {
    const missing = piper.filter(({ present }) => !present);
    if (!piper.length || !(install || missing.length)) return null;
    const steps = install
      ? [html("p", {}, t("parent.voice.install")), html("code", {}, install)]
      : missing.map((model) => fetcher(model, "parent.voice.fetch", signal, fetched));
    return html(
      "div",
      { class: "offer" },
      html("h3", {}, t("parent.voice.piper")),
      html("p", {}, t("parent.voice.why")),
      steps,
    );
  }

  /** Whoever fetches a voice means to use it. */
  async function fetched() {
    const neural = (await api("parent/voice")).voices.find(({ quality }) => quality === "neural");
    if (neural) await api("parent/voice", { id: neural.id }).then(saved);
    await draw();
  }

  async function draw() {
    const found = await api("parent/voice", undefined, { signal });
    const option = ({ id, name, quality }) => ({
      value: id,
      label: name,
      hint: t(`parent.voice.quality.${quality}`),
      beside: button("speaker", t("parent.voice.hear", { name }), () => sample(id), { kind: "round" }),
    });
    const pick = (id) => api("parent/voice", { id }).then(saved);
    const list = found.remedy
      ? html("p", { class: "trouble" }, found.remedy)
      : choice("voice", t("parent.voice.title"), found.voices.map(option), found.chosen, pick);
    fill(holder, list, piperOffer(found));
  }

  await draw();
  return sheet("speaker", t("parent.voice.title"), note(t("parent.voice.note")), holder);
}
