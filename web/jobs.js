// Work that the browser does in its own time. The game starts a job, and asks after it each frame.

import { keepLanguage } from './offline.js';

/** @typedef {{details: unknown, bytes: Uint8Array}} JobResult */

/** The rate that the game mixes at. */
const SAMPLE_RATE = 44100;
const FULL_SCALE = 32767;
/** A host may add a script of its own to the page as it serves it. */
const HOSTS_SCRIPT = /<script[^>]* src="(https?:)?\/\/[^>]*><\/script>/g;

/** @type {Map<number, JobResult | Error | undefined>} By id; `undefined` until it has ended. */
const results = new Map();
let jobsStarted = 0;

/**
 * @param {Promise<JobResult>} work
 * @param {string} failure What to say if it fails.
 */
function start(work, failure) {
  const id = jobsStarted++;
  results.set(id, undefined);

  /** @param {JobResult | Error} result */
  function finish(result) {
    if (results.has(id)) results.set(id, result);
  }
  work.then(finish, (cause) => finish(cause instanceof RangeError ? cause : new Error(failure)));
  return id;
}

/** @param {Uint8Array<ArrayBuffer>} file */
async function decodePicture(file) {
  const bitmap = await createImageBitmap(new Blob([file]));
  const { width, height } = bitmap;
  const canvas = new OffscreenCanvas(width, height);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext('2d'));

  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  const pixels = context.getImageData(0, 0, width, height).data;
  return { details: [width, height], bytes: new Uint8Array(pixels.buffer) };
}

/**
 * @param {Uint8Array<ArrayBuffer>} file
 * @param {number} longestSeconds
 * @param {string} tooLong What to say of a longer one.
 */
async function decodeClip(file, longestSeconds, tooLong) {
  const audio = await new OfflineAudioContext(2, 1, SAMPLE_RATE).decodeAudioData(file.buffer);
  if (audio.duration > longestSeconds) throw new RangeError(tooLong);

  const samples = new Int16Array(2 * audio.length);
  for (const side of [0, 1]) {
    const channel = audio.getChannelData(Math.min(side, audio.numberOfChannels - 1));
    for (let frame = 0; frame < channel.length; frame++) {
      samples[2 * frame + side] = Math.max(-1, Math.min(1, channel[frame])) * FULL_SCALE;
    }
  }
  return { details: [audio.sampleRate, audio.length], bytes: new Uint8Array(samples.buffer) };
}

/** @param {string} name */
async function fetchOwnFile(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(name);
  if (name !== 'index.html') return response.blob();

  const page = await response.text();
  return new Blob([page.replace(HOSTS_SCRIPT, '')]);
}

/**
 * These files of the site, one after another.
 * @param {string[]} names
 */
async function fetchOwnFiles(names) {
  const files = await Promise.all(names.map(fetchOwnFile));
  return {
    details: names.map((name, index) => [name, files[index].size]),
    bytes: new Uint8Array(await new Blob(files).arrayBuffer()),
  };
}

/** The game calls these by name. */
export const jobs = {
  /** @param {Uint8Array<ArrayBuffer>} file */
  decodePicture(file) {
    return start(decodePicture(file), 'it is damaged');
  },

  /** @param {Parameters<typeof decodeClip>} values */
  decodeClip(...values) {
    return start(decodeClip(...values), 'it is damaged, or this browser cannot play its format');
  },

  /** The build lists every file in the page. */
  fetchSite() {
    const names = (document.body.dataset.files ?? '').split(' ');
    const failure = 'the game’s own files could not be downloaded; check your connection';
    return start(fetchOwnFiles(names), failure);
  },

  /** @param {string[]} files */
  fetchLanguage(files) {
    const names = files.map((name) => `language-${name}`);
    keepLanguage(names);
    return start(fetchOwnFiles(names), 'check your connection');
  },

  /**
   * Nothing until the job has ended. Throws if it has failed.
   * @param {number} id
   */
  jobDetails(id) {
    const result = results.get(id);
    if (result instanceof Error) throw result;
    return result?.details;
  },

  /** @param {number} id Of a job that has ended well. */
  jobBytes(id) {
    return /** @type {JobResult} */ (results.get(id)).bytes;
  },

  /** @param {number} id */
  forgetJob(id) {
    results.delete(id);
  },
};
