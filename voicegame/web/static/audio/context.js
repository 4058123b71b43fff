// The page's one audio context. Browsers let it run only after a tap or a key.
import { wait } from "../parts/motion.js";

let context;

export const audio = () => (context ??= new AudioContext());

/** Whether sound may play now. */
export async function canSound() {
  if (audio().state !== "running") await Promise.race([audio().resume(), wait(300)]);
  return audio().state === "running";
}

for (const gesture of ["pointerup", "keydown"])
  addEventListener(gesture, () => audio().resume(), { capture: true });

/** Play decoded sound to its end, or until `signal` aborts. */
export async function playBuffer(buffer, { signal, pitch = 1 } = {}) {
  if (signal?.aborted) return;
  const source = new AudioBufferSourceNode(audio(), { buffer, playbackRate: pitch });
  source.connect(audio().destination);
  source.start();
  // Timed, because "ended" never comes when the loudspeaker is unplugged.
  await wait((1000 * buffer.duration) / pitch + 40, signal);
  source.stop();
}
