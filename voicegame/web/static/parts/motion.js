// Waiting and moving. With reduced motion, things are simply where they were going.
const calm = matchMedia("(prefers-reduced-motion: reduce)");

const isCalm = () => calm.matches;

/** Resolves after `ms`, or as soon as `signal` aborts. */
export function wait(ms, signal) {
  return new Promise((resolve) => {
    if (signal?.aborted) return resolve();
    const done = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", done);
      resolve();
    };
    const timer = setTimeout(done, ms);
    signal?.addEventListener("abort", done);
  });
}

/** Waits on a timer, not on the animation: a hidden tab draws no frames, and the game must go on. */
export async function animate(element, keyframes, duration, options = {}) {
  if (isCalm()) return;
  element.animate(keyframes, { duration, easing: "ease-in-out", ...options });
  await wait(duration + (options.delay ?? 0));
}

/** Call `draw` with a share that eases from 0 to 1. */
export async function tween(duration, draw, signal) {
  const start = performance.now();
  while (!isCalm() && !signal?.aborted && performance.now() - start < duration) {
    draw((1 - Math.cos((Math.PI * (performance.now() - start)) / duration)) / 2);
    await wait(16);
  }
  draw(1);
}

/** Send `flier` across the screen from one element to another. */
export async function fly(flier, from, to, delay = 0) {
  const [start, end] = [from, to].map((element) => {
    const box = element.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  });
  const at = ([x, y], scale) => ({ transform: `translate(${x}px, ${y}px) scale(${scale})` });
  const top = [(start[0] + end[0]) / 2, Math.max(60, (start[1] + end[1]) / 2 - 60)];
  flier.classList.add("flier");
  document.body.append(flier);
  await animate(flier, [at(start, 0.6), at(top, 1.5), at(end, 0.5)], 750, { delay });
  flier.remove();
}
