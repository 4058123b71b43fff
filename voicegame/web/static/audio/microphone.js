// The microphone. Sound leaves the page only during `listen`, and only for this computer's server.
import { openSocket, Problem } from "../parts/api.js";
import { t } from "../parts/lines.js";
import { wait } from "../parts/motion.js";
import { chime } from "./chimes.js";
import { audio } from "./context.js";

const CAUSES = { NotAllowedError: "denied", SecurityError: "denied", NotFoundError: "missing" };
// The recogniser does better on the sound as it is, and the tutor is silent while it listens.
const UNTOUCHED = { echoCancellation: false, noiseSuppression: false, autoGainControl: true };
const CHIME_MS = 260;
// Even silence comes in blocks. This long without one, the device has stopped.
const STALLED_MS = 5000;

/** `cause` is denied, missing, busy or lost; the message is its remedy. */
export class MicrophoneProblem extends Problem {
  constructor(cause) {
    super(t(`page.microphone.${cause}`), { cause });
  }
}

let capture;
let source;

async function startCapture() {
  await audio().audioWorklet.addModule("audio/capture.js");
  const mono = { channelCount: 1, channelCountMode: "explicit", numberOfOutputs: 0 };
  return new AudioWorkletNode(audio(), "capture", mono);
}

/** Ask for the microphone, and keep it until `signal` aborts. Throws a MicrophoneProblem. */
export async function openMicrophone(signal) {
  if (source?.mediaStream.active) return;
  const stream = await navigator.mediaDevices.getUserMedia({ audio: UNTOUCHED }).catch((error) => {
    throw new MicrophoneProblem(CAUSES[error.name] ?? "busy");
  });
  const release = () => stream.getTracks().forEach((track) => track.stop());
  const node = await (capture ??= startCapture());
  if (signal.aborted || source?.mediaStream.active) return release();
  source?.disconnect();
  source = audio().createMediaStreamSource(stream);
  source.connect(node);
  signal.addEventListener("abort", release);
}

/** Loudness from 0 to 1, over the 45 decibels between a quiet room and a shout. */
function loudness(block) {
  const power = block.reduce((sum, sample) => sum + sample * sample, 0) / block.length;
  return Math.min(1, Math.max(0, (10 * Math.log10(power) + 55) / 45));
}

/**
 * Chime, then stream to the socket `/api/PATH` until the server answers. Resolves with that answer,
 * or with null when `signal` aborts. `onLevel(level, block)` is called for each block. With no
 * `path`, nothing is sent.
 */
export async function listen(path, { signal, onLevel, quiet = false }) {
  if (!quiet) chime("listen");
  // A wireless loudspeaker is still playing when the page thinks it is done.
  await wait(CHIME_MS + 1000 * (audio().outputLatency ?? 0), signal);
  const node = await capture;
  if (signal.aborted) return null;
  if (!source?.mediaStream.active) throw new MicrophoneProblem("lost");

  const socket = path
    ? openSocket(`${path}${path.includes("?") ? "&" : "?"}rate=${audio().sampleRate}`)
    : null;
  const over = new AbortController();
  const during = { signal: over.signal };
  const unsent = [];
  let watchdog;
  let blocks = 0;
  const send = ({ data: block }) => {
    blocks += 1;
    onLevel(loudness(block), block);
    unsent.push(block);
    if (socket?.readyState === WebSocket.OPEN) unsent.splice(0).forEach((each) => socket.send(each));
  };
  node.port.addEventListener("message", send, during);
  node.port.start();
  try {
    const answer = await new Promise((resolve, reject) => {
      watchdog = setInterval(
        () => (blocks ? (blocks = 0) : reject(new MicrophoneProblem("busy"))),
        STALLED_MS,
      );
      signal.addEventListener("abort", () => resolve(null), during);
      socket?.addEventListener("message", ({ data }) => resolve(JSON.parse(data)), during);
      socket?.addEventListener("close", () => reject(new Problem()), during);
      source.mediaStream
        .getTracks()[0]
        .addEventListener("ended", () => reject(new MicrophoneProblem("lost")), during);
    });
    if (answer?.problem) throw new Problem(answer.problem);
    return answer;
  } finally {
    over.abort();
    clearInterval(watchdog);
    if (socket?.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
    else socket?.close();
  }
}
