// Plays what the game synthesises, through Web Audio.

const SAMPLE_RATE = 44100;
/** After a gap, music starts this far ahead, so that the next piece is in time to join it. */
const RESTART_SECONDS = 0.12;
/** Browsers start audio only after a gesture. Not every gesture counts, so each one tries again. */
const GESTURES = ['pointerdown', 'pointerup', 'touchend', 'keydown'];
/** A call or an alarm on a phone stops the audio, and these come as the player returns. */
const RETURNS = ['focus', 'pageshow'];

export class Speaker {
  /** @type {{context: AudioContext, music: GainNode} | undefined} Made at the first gesture. */
  #output;
  /** @type {Map<number, AudioBuffer>} Each sound that has been played, by its id. */
  #sounds = new Map();
  /** The sample at which the queued music ends. */
  #musicEnd = 0;
  /** The gain that the music was last given. It is set in every frame, and reading it back is slow. */
  #musicGain = 1;

  constructor() {
    for (const gesture of GESTURES) {
      window.addEventListener(gesture, () => this.wake(), { capture: true });
    }
    for (const comeback of RETURNS) {
      window.addEventListener(comeback, () => this.#followVisibility());
    }
    document.addEventListener('visibilitychange', () => this.#followVisibility());
  }

  /** Starts or resumes the audio, if the browser allows that yet. */
  wake() {
    try {
      if (!this.#output) {
        const context = new AudioContext({ sampleRate: SAMPLE_RATE });
        const music = new GainNode(context, { gain: 0 });
        this.#output = { context, music };
        music.connect(context.destination);
      }

      const { context } = this.#output;
      if (context.state !== 'running') context.resume().catch(() => {});
    } catch {
      // With no audio the game plays in silence.
    }
  }

  /** How much music is waiting, or -1 while nothing can be heard. */
  queuedSeconds() {
    const context = this.#output?.context;
    if (context?.state !== 'running') return -1;

    return Math.max(0, this.#musicEnd / SAMPLE_RATE - context.currentTime);
  }

  /** @param {number} gain */
  setMusicGain(gain) {
    if (!this.#output || gain === this.#musicGain) return;

    this.#musicGain = gain;
    this.#output.music.gain.value = gain;
  }

  /** @param {Float32Array} samples Left and right in turn. */
  queueMusic(samples) {
    if (!this.#output) return;
    const { context, music } = this.#output;
    const buffer = stereoBuffer(context, samples);

    const hasRunDry = this.queuedSeconds() <= 0;
    if (hasRunDry) {
      this.#musicEnd = Math.ceil((context.currentTime + RESTART_SECONDS) * SAMPLE_RATE);
    }

    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(music);
    source.start(this.#musicEnd / SAMPLE_RATE);
    this.#musicEnd += buffer.length;
  }

  /**
   * @param {number} soundId The same id always comes with the same samples.
   * @param {Float32Array} samples
   * @param {{gain: number, playbackRate: number, pan: number}} options
   */
  play(soundId, samples, { gain, playbackRate, pan }) {
    if (!this.#output) return;
    const { context } = this.#output;

    let buffer = this.#sounds.get(soundId);
    if (!buffer) {
      buffer = monoBuffer(context, samples);
      this.#sounds.set(soundId, buffer);
    }

    const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
    source
      .connect(new GainNode(context, { gain }))
      .connect(new StereoPannerNode(context, { pan }))
      .connect(context.destination);
    source.start();
  }

  /** A hidden tab is silent. */
  #followVisibility() {
    if (!this.#output) return;

    if (document.hidden) {
      this.#output.context.suspend().catch(() => {});
    } else {
      this.wake();
    }
  }
}

/**
 * @param {AudioContext} context
 * @param {Float32Array} samples
 */
function monoBuffer(context, samples) {
  const buffer = context.createBuffer(1, samples.length, SAMPLE_RATE);
  buffer.getChannelData(0).set(samples);
  return buffer;
}

/**
 * @param {AudioContext} context
 * @param {Float32Array} samples Left and right in turn.
 */
function stereoBuffer(context, samples) {
  const buffer = context.createBuffer(2, samples.length / 2, SAMPLE_RATE);
  for (const side of [0, 1]) {
    const channel = buffer.getChannelData(side);
    for (let frame = 0; frame < channel.length; frame++) {
      channel[frame] = samples[2 * frame + side];
    }
  }
  return buffer;
}
