// @ts-check
// The levels of a block of sound in narrow bands, over the frequencies that carry a voice.

const LOWEST_HERTZ = 140;
// Narrow enough to part the harmonics of two voices.
const BAND_HERTZ = 94;
const BANDS = 42;
// The mean square of the Hann window.
const WINDOW_POWER = 0.375;

/**
 * The fast Fourier transform, in place. The results come in the order of their indices' reversed bits.
 * @param {Float64Array} real
 * @param {Float64Array} imaginary
 */
function transform(real, imaginary) {
  for (let half = real.length / 2; half >= 1; half /= 2) {
    for (let step = 0; step < half; step++) {
      const [cos, sin] = [Math.cos((Math.PI * step) / half), -Math.sin((Math.PI * step) / half)];
      for (let low = step; low < real.length; low += 2 * half) {
        const high = low + half;
        const x = real[low] - real[high];
        const y = imaginary[low] - imaginary[high];
        real[low] += real[high];
        imaginary[low] += imaginary[high];
        real[high] = x * cos - y * sin;
        imaginary[high] = x * sin + y * cos;
      }
    }
  }
}

/** @type {(index: number, size: number) => number} */
function reversed(index, size) {
  let result = 0;
  for (let bit = 1; bit < size; bit *= 2) result = 2 * result + (index & bit ? 1 : 0);
  return result;
}

/**
 * The mean square in each band, through one window.
 * @param {ArrayLike<number>} block Its length is a power of two.
 * @param {number} rate In hertz.
 */
function bandPowers(block, rate) {
  const size = block.length;
  const real = Float64Array.from(block, (sample, at) => sample * Math.sin((Math.PI * at) / size) ** 2);
  const imaginary = new Float64Array(size);
  transform(real, imaginary);

  const powers = Array(BANDS).fill(0);
  for (let bin = Math.ceil((LOWEST_HERTZ * size) / rate); bin < size / 2; bin++) {
    const band = Math.floor(((bin * rate) / size - LOWEST_HERTZ) / BAND_HERTZ);
    if (band >= BANDS) break;
    const at = reversed(bin, size);
    powers[band] += real[at] ** 2 + imaginary[at] ** 2;
  }
  return powers.map((power) => (2 * power) / WINDOW_POWER / size ** 2);
}

/**
 * Follows one sound. Its windows overlap by half, or a note that is struck at the edge of a block would be
 * missed, though its echo may come in the middle of one.
 */
export class Spectrum {
  /** @type {Float32Array | null} */
  #before = null;

  /**
   * The root mean square in each band of the next block.
   * @param {Float32Array} block
   * @param {number} rate In hertz.
   */
  levels(block, rate) {
    const half = block.length / 2;
    const edge = bandPowers([...(this.#before ?? block).subarray(half), ...block.subarray(0, half)], rate);
    this.#before = block;
    return bandPowers(block, rate).map((power, band) => Math.sqrt((power + edge[band]) / 2));
  }
}
