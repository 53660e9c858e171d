// Plays what the game synthesises, through Web Audio.

const SAMPLE_RATE = 44100;
/** After a gap, music starts this far ahead, so that the next piece is in time to join it. */
const RESTART_SECONDS = 0.12;

export class Speaker {
  /** @type {{context: AudioContext, music: GainNode} | undefined} */
  #output;
  /** @type {Map<number, AudioBuffer>} */
  #sounds = new Map();
  /** The sample at which the queued music ends. */
  #musicEnd = 0;

  constructor() {
    // Browsers start audio only after a gesture, and not every gesture counts, so each one tries again.
    for (const gesture of ['pointerdown', 'pointerup', 'touchend', 'keydown']) {
      window.addEventListener(gesture, () => this.wake(), { capture: true });
    }
    document.addEventListener('visibilitychange', () => {
      if (document.hidden) this.#output?.context.suspend().catch(() => {});
      else if (this.#output) this.wake();
    });
  }

  wake() {
    try {
      if (!this.#output) {
        const context = new AudioContext({ sampleRate: SAMPLE_RATE });
        this.#output = { context, music: new GainNode(context, { gain: 0 }) };
        this.#output.music.connect(context.destination);
      }
      if (this.#output.context.state !== 'running') this.#output.context.resume().catch(() => {});
    } catch {
      // With no audio the game plays in silence.
    }
  }

  /** How much music is waiting, or -1 while nothing can be heard. */
  queuedSeconds() {
    const context = this.#output?.context;
    return context?.state === 'running' ? Math.max(0, this.#musicEnd / SAMPLE_RATE - context.currentTime) : -1;
  }

  /** @param {number} gain */
  setMusicGain(gain) {
    if (this.#output && this.#output.music.gain.value !== gain) this.#output.music.gain.value = gain;
  }

  /** @param {Float32Array} samples Left and right in turn. */
  queueMusic(samples) {
    if (!this.#output) return;
    const { context, music } = this.#output;
    const buffer = context.createBuffer(2, samples.length / 2, SAMPLE_RATE);
    for (const side of [0, 1]) {
      const channel = buffer.getChannelData(side);
      for (let frame = 0; frame < channel.length; frame++) channel[frame] = samples[2 * frame + side];
    }
    if (this.queuedSeconds() <= 0) this.#musicEnd = Math.ceil((context.currentTime + RESTART_SECONDS) * SAMPLE_RATE);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(music);
    source.start(this.#musicEnd / SAMPLE_RATE);
    this.#musicEnd += buffer.length;
  }

  /**
   * @param {number} number The same number always comes with the same samples.
   * @param {Float32Array} samples
   * @param {{gain: number, playbackRate: number, pan: number}} how
   */
  play(number, samples, { gain, playbackRate, pan }) {
    if (!this.#output) return;
    const { context } = this.#output;
    let buffer = this.#sounds.get(number);
    if (!buffer) {
      this.#sounds.set(number, (buffer = context.createBuffer(1, samples.length, SAMPLE_RATE)));
      buffer.getChannelData(0).set(samples);
    }
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
    source.connect(new GainNode(context, { gain })).connect(new StereoPannerNode(context, { pan })).connect(context.destination);
    source.start();
  }
}
