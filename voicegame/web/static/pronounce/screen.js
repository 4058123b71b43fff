// Pronunciation practice: #/pronounce asks who is practising, and #/pronounce/NAME is the round.
import { fill, go, useStyles } from "../parts/dom.js";
import { frame } from "../parts/frame.js";
import { state } from "../parts/household.js";
import { t } from "../parts/lines.js";
import { whoPicker } from "../parts/who.js";
import { Round } from "./round.js";

export default async function screen(root, { args, signal }) {
  await useStyles("pronounce/pronounce.css");
  if (signal.aborted) return;
  const { tutor, body } = frame(root, { title: t("pronounce.title"), signal });
  const named = state.children.find((child) => child.name === args[0]);
  if (named || state.children.length < 2)
    return new Round(body, tutor, named ?? state.children[0], signal).start();

  fill(
    body,
    whoPicker(null, (name) => go("pronounce", name)),
  );
  await tutor.say(t("pronounce.who"), { question: true });
}
