// @ts-check
// A child who answers while the owl is still asking.
//
// One who is louder than the loudspeaker silences the owl, and is heard from her first word. One who is not
// cannot be recognised, and is asked to say it again as soon as the owl has finished.
import { onVoice } from "../audio/interruption.js";

// After the chime, for a child who may say it again by herself.
const SECOND_TRY_MS = 1500;
// After a voice, for the verdict. A cough gets none.
const VERDICT_MS = 6000;

/**
 * @typedef {object} Reactions
 * @property {(blocks: Float32Array[]) => void} onAnswer Is given the start of an answer that can be recognised.
 * @property {(interrupted: boolean) => void} onNothing A voice has led to no verdict. If it `interrupted` the
 *   owl, the rest of the question is still unsaid.
 */

/** Watches one question, until `signal` aborts. */
export class Interruptions {
  /** Whether anyone has spoken before the owl was listening. */
  happened = false;
  /** Whether that silenced the owl. */
  interrupted = false;
  #listening = false;
  #over = new AbortController();
  #watching;
  #timer = 0;

  /**
   * @param {Reactions} reactions
   * @param {AbortSignal} signal
   */
  constructor(reactions, signal) {
    this.reactions = reactions;
    this.#watching = AbortSignal.any([signal, this.#over.signal]);
    this.#watching.addEventListener("abort", () => clearTimeout(this.#timer));
    onVoice((voice) => this.#hear(voice), this.#watching);
  }

  /** The owl has begun to listen. */
  listening() {
    this.#listening = true;
    if (!this.happened) this.stop();
    else this.#giveUpAfter(this.interrupted ? VERDICT_MS : SECOND_TRY_MS);
  }

  /** The answer is under way, by voice or by hand. */
  stop() {
    this.#over.abort();
  }

  /** @param {import("../audio/interruption.js").Voice} voice */
  #hear({ dominant, blocks }) {
    this.happened = true;
    if (this.#listening) this.#giveUpAfter(VERDICT_MS);
    else if (dominant && !this.interrupted) {
      this.interrupted = true;
      this.reactions.onAnswer(blocks);
    }
  }

  /** @param {number} ms */
  #giveUpAfter(ms) {
    clearTimeout(this.#timer);
    if (this.#watching.aborted) return;
    this.#timer = setTimeout(() => {
      this.stop();
      this.reactions.onNothing(this.interrupted);
    }, ms);
  }
}
