// Giving a time without speaking: digits by tap, or anything by keyboard.
import { chime } from "../audio/chimes.js";
import { button } from "../parts/button.js";
import { html } from "../parts/dom.js";
import { t } from "../parts/lines.js";

const LONGEST_ANSWER = 200;
const DIGITS_ONLY = /^[0-9]{1,4}$/;

/** A child need not find the colon: 7 is 7:00, and 730 is 7:30. */
function withColon(text) {
  if (!DIGITS_ONLY.test(text)) return text;
  return text.length > 2 ? `${text.slice(0, -2)}:${text.slice(-2)}` : `${text}:00`;
}

/** `onTouch` is called at each key, and `answer` with the finished text. */
export function keypad(answer, onTouch) {
  const label = t("page.play.typed");
  const attributes = {
    class: "field",
    inputmode: "none",
    autocomplete: "off",
    spellcheck: "false",
    maxlength: LONGEST_ANSWER,
  };
  const input = html("input", {
    ...attributes,
    placeholder: "_ : _ _",
    "aria-label": label,
    oninput: onTouch,
  });
  const edit = (change) => () => {
    const bare = change(input.value.replace(/[^0-9]/g, "")).slice(0, 4);
    input.value = bare.length > 2 ? withColon(bare) : bare;
    chime("tick");
    onTouch();
  };
  const submit = () => input.value.trim() && answer(withColon(input.value.trim()));
  input.addEventListener("keydown", (event) => event.key === "Enter" && submit());
  const keys = [..."1234567890"].map((digit) =>
    html("button", { type: "button", class: "button key", onclick: edit((text) => text + digit) }, digit),
  );
  return html(
    "div",
    { class: "keypad" },
    input,
    keys,
    button(
      "erase",
      t("page.play.erase"),
      edit((text) => text.slice(0, -1)),
      { kind: "round erase" },
    ),
    button("yes", t("page.done"), submit, { kind: "round go enter" }),
  );
}
