// @ts-check
// Tells a child's voice from the loudspeaker's echo (double-talk detection).
//
// While the page plays sound, the model fits how late that comes back, and how loud in each band of frequencies.
// A voice shows in the bands that are well above both the echo and the room's own noise. Two voices seldom
// fill the same bands at once, so this also finds a child who is quieter than the owl.
import { Spectrum } from "./spectrum.js";

// Counted in blocks of sound, which last about 40 ms.
const LONGEST_ECHO_BLOCKS = 20;
const REMEMBERED_BLOCKS = 120;
const BLOCKS_TO_LEARN_FROM = 48;
const BLOCKS_BETWEEN_FITS = 8;
const PEAK_BLOCKS = 5;
// What is left of an echo after one more block: a room that rings for most of a second.
const RINGING = 0.7;
// Ratios of levels. A band holds a voice when it is this far above its echo and its noise.
const ABOVE_ECHO = 2.5;
const ABOVE_NOISE = 6;
// A block holds a voice when those bands together reach this share of the echo, and 48 dB below full scale.
const FAINTEST_SHARE = 0.15;
const FAINTEST_LEVEL = 0.004;
// A voice can be recognised when it is 6 dB above the echo's peaks.
const DOMINANT = 2;

/**
 * A block of sound, by its root mean square.
 * @typedef {{level: number, bands: number[]}} Levels
 */
/**
 * @typedef {object} Moment
 * @property {Levels} heard In the microphone.
 * @property {Levels[]} played In the loudspeaker: during this block, during the one before, and so on back.
 */
/**
 * @typedef {object} Fit
 * @property {number} delay Of the echo, in blocks.
 * @property {number} gain The echo's level, over that of the sound played.
 * @property {number[]} gains The same for each band.
 */

/** @type {(numbers: number[]) => number} */
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** @type {(bands: number[]) => Levels} */
const levelsOf = (bands) => ({ level: Math.hypot(...bands), bands });

/**
 * The most that may be arriving or still ringing in each band. The delay is known only to within a block.
 * @param {Levels[]} played
 * @param {number} delay
 */
function arriving(played, delay) {
  const most = played[0].bands.map(() => 0);
  for (let age = Math.max(0, delay - 1); age < played.length; age++) {
    const left = RINGING ** Math.max(0, age - delay - 1);
    played[age].bands.forEach((level, band) => (most[band] = Math.max(most[band], left * level)));
  }
  return most;
}

/**
 * The delay that explains the most of what was heard (least squares), and the gains that go with it.
 * @param {Moment[]} moments
 * @returns {Fit}
 */
function fit(moments) {
  const delays = Array.from({ length: LONGEST_ECHO_BLOCKS }, (_, delay) => {
    const product = sum(moments.map(({ heard, played }) => heard.level * played[delay].level));
    const gain = product && product / sum(moments.map(({ played }) => played[delay].level ** 2));
    return { delay, gain, explained: gain * product };
  });
  const { delay, gain } = delays.reduce((best, each) => (each.explained > best.explained ? each : best));
  const gains = moments[0].heard.bands.map((_, band) => {
    const playedPower = sum(moments.map(({ played }) => played[delay].bands[band] ** 2));
    const heardPower = sum(moments.map(({ heard }) => heard.bands[band] ** 2));
    // A band in which a note has only just been played seems to have no echo.
    return Math.max(gain, playedPower && Math.sqrt(heardPower / playedPower));
  });
  return { delay, gain, gains };
}

/**
 * In each band, the level that the quietest tenth of the blocks stay under.
 * @param {Levels[]} heard
 */
const noiseOf = (heard) =>
  heard[0].bands.map(
    (_, band) => Float64Array.from(heard, ({ bands }) => bands[band]).sort()[Math.floor(heard.length / 10)],
  );

export class EchoModel {
  #blocks = 0;
  #microphone = new Spectrum();
  #loudspeaker = new Spectrum();
  /** @type {Levels[]} The latest blocks of the microphone. */
  #heard = [];
  /** @type {Levels[]} The latest blocks of the loudspeaker, the newest first. */
  #played = [];
  /** @type {Moment[]} The latest moments that may hold an echo. */
  #echoes = [];
  /** @type {Fit | null} */
  #fit = null;
  /** @type {number[]} */
  #noise = [];

  /**
   * Whether the next block holds a voice, and whether that is `dominant`: loud enough to be recognised.
   * @param {Float32Array} microphone
   * @param {Float32Array} loudspeaker What the page played in the same time.
   * @param {number} rate In hertz.
   * @returns {{voice: boolean, dominant: boolean}}
   */
  judge(microphone, loudspeaker, rate) {
    const heard = levelsOf(this.#microphone.levels(microphone, rate));
    const newest = levelsOf(this.#loudspeaker.levels(loudspeaker, rate));
    const played = Array.from({ length: LONGEST_ECHO_BLOCKS }, (_, age) => this.#played[age - 1] ?? newest);
    const mayEcho = played.some(({ level }) => level > FAINTEST_LEVEL);
    this.#learn({ heard, played }, mayEcho);
    if (mayEcho && !this.#fit) return { voice: false, dominant: false };

    const { delay, gain, gains } = this.#fit ?? { delay: 0, gain: 0, gains: [] };
    const echo = arriving(played, delay).map((level, band) => level * (gains[band] ?? 0));
    const standingOut = heard.bands.filter(
      (level, band) => level > Math.max(ABOVE_ECHO * echo[band], ABOVE_NOISE * this.#noise[band]),
    );
    const voice = Math.hypot(...standingOut) > Math.max(FAINTEST_LEVEL, FAINTEST_SHARE * Math.hypot(...echo));
    const peak = gain * Math.max(...played.slice(0, delay + PEAK_BLOCKS).map(({ level }) => level));
    return { voice, dominant: voice && heard.level > DOMINANT * peak };
  }

  /**
   * @param {Moment} moment
   * @param {boolean} mayEcho
   */
  #learn(moment, mayEcho) {
    this.#played = moment.played;
    this.#heard = [...this.#heard, moment.heard].slice(-REMEMBERED_BLOCKS);
    if (mayEcho) this.#echoes = [...this.#echoes, moment].slice(-REMEMBERED_BLOCKS);
    if (this.#blocks++ % BLOCKS_BETWEEN_FITS) return;
    this.#noise = noiseOf(this.#heard);
    if (mayEcho && this.#echoes.length >= BLOCKS_TO_LEARN_FROM) this.#fit = fit(this.#echoes);
  }
}
