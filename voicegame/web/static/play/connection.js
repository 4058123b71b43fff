// The socket to the game. It comes back by itself, and the server then says where the game stands.
import { openSocket } from "../parts/api.js";
import { t } from "../parts/lines.js";
import { wait } from "../parts/motion.js";
import { hideNotice, showNotice } from "../parts/notice.js";

const RETRY_MS = [100, 500, 1500];

/** Calls `onMessage` until `signal` aborts, or until another window takes the game. Returns `send`. */
export function connect(onMessage, signal) {
  let socket;
  let failures = 0;
  let replaced = false;

  function open() {
    socket = openSocket("table");
    socket.onopen = () => {
      if (signal.aborted) socket.close();
      if (failures > 1) hideNotice();
      failures = 0;
    };
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      replaced = message.type === "replaced";
      if (!signal.aborted) onMessage(message);
    };
    socket.onclose = async () => {
      if (replaced || signal.aborted) return;
      if (failures === 1) showNotice(t("page.trouble.server"));
      await wait(RETRY_MS[failures++] ?? RETRY_MS.at(-1), signal);
      if (!signal.aborted) open();
    };
  }

  const isOpen = () => socket.readyState === WebSocket.OPEN;
  open();
  signal.addEventListener("abort", () => isOpen() && socket.close());
  return (message) => isOpen() && socket.send(JSON.stringify(message));
}
