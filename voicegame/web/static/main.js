// Starts the page, and shows the screen that the address names: #/NAME/ARG/ARG.
import { loadArt } from "./parts/art.js";
import { refresh, state } from "./parts/household.js";
import { hideNotice, showNotice, showProblem } from "./parts/notice.js";

const SCREENS = {
  home: "./screens/home.js",
  welcome: "./screens/welcome.js",
  child: "./screens/child.js",
  setup: "./screens/setup.js",
  learn: "./screens/learn.js",
  play: "./play/screen.js",
  parent: "./parent/screen.js",
  pronounce: "./pronounce/screen.js",
};

let leaving = new AbortController();

function address() {
  try {
    return location.hash.slice(2).split("/").map(decodeURIComponent);
  } catch {
    return [];
  }
}

async function route() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const root = document.getElementById("screen");
  try {
    await refresh();
    const [asked, ...args] = address();
    const usual = state.welcomed ? "home" : "welcome";
    const name = Object.hasOwn(SCREENS, asked) ? asked : usual;
    const screen = await import(SCREENS[name]);
    if (signal.aborted) return;
    if (state.warnings.length) showNotice(state.warnings.join(" "));
    else hideNotice();
    root.replaceChildren();
    root.className = `screen-${name}`;
    for (const key of Object.keys(root.dataset)) delete root.dataset[key];
    root.focus();
    await screen.default(root, { args, signal });
  } catch (error) {
    if (!signal.aborted) showProblem(error);
  }
}

addEventListener("hashchange", route);
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  showProblem(event.reason);
});
await loadArt();
await route();
