// Makes small pictures and recordings, such as an author would drop on the Workshop.

import { deflateSync } from 'node:zlib';

const PNG_SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const RGBA = 6;

/** @param {Buffer} bytes */
function crc32(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

/** @param {number} number */
function bigEndian(number) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(number);
  return bytes;
}

/**
 * @param {string} type
 * @param {Buffer} data
 */
function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([bigEndian(data.length), body, bigEndian(crc32(body))]);
}

/**
 * @param {number} width
 * @param {number} height
 * @param {(x: number, y: number) => number[]} paint Gives red, green, blue and opacity, up to 255.
 * @param {8 | 16} [depth] The bits of each.
 */
export function png(width, height, paint, depth = 8) {
  const rows = [];
  for (let y = 0; y < height; y++) {
    const channels = Array.from({ length: width }, (_, x) => paint(x, y)).flat();
    const bytes = depth === 8 ? channels : channels.flatMap((byte) => [byte, byte]);
    rows.push(Buffer.from([0, ...bytes]));
  }

  const header = [bigEndian(width), bigEndian(height), Buffer.from([depth, RGBA, 0, 0, 0])];
  return Buffer.concat([
    PNG_SIGNATURE,
    chunk('IHDR', Buffer.concat(header)),
    chunk('IDAT', deflateSync(Buffer.concat(rows))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

/**
 * In mono, at 16 bits.
 * @param {number} rate
 * @param {number} seconds
 * @param {(time: number) => number} wave
 */
export function wav(rate, seconds, wave) {
  const sample = (_, index) => 32767 * wave(index / rate);
  const data = Buffer.from(Int16Array.from({ length: rate * seconds }, sample).buffer);
  const words = (...numbers) => Buffer.from(new Uint32Array(numbers).buffer);
  const monoPcm = 1 | (1 << 16);
  const twoBytesOf16Bits = 2 | (16 << 16);

  return Buffer.concat([
    Buffer.from('RIFF'),
    words(36 + data.length),
    Buffer.from('WAVEfmt '),
    words(16, monoPcm, rate, 2 * rate, twoBytesOf16Bits),
    Buffer.from('data'),
    words(data.length),
    data,
  ]);
}

/** The left half of a moth, whose wings beat in the second frame. */
const MOTH = [
  ['.....o..', '......o.', '.......w', 'mm....ww', 'mmmm..wc', 'mgmmmmwc', 'mmgmmmww', '.mmmmmww'],
  ['..mmmmww', '...mmmww', '..mgm.ww', '..mm..ww', '.......w', '.......o', '.......o', '........'],
].flat();
const MOTH_COLORS = {
  '.': [0, 0, 0, 0],
  m: [255, 0, 255, 255],
  g: [255, 230, 120, 255],
  w: [240, 240, 255, 255],
  c: [60, 220, 255, 255],
  o: [255, 150, 60, 255],
};

/** Two frames of 16 × 16, side by side. Its wings are pure magenta, which nothing built in is. */
export function mothPng() {
  return png(32, 16, (x, y) => {
    const column = Math.min(x % 16, 15 - (x % 16));
    const beat = x >= 16 && column < 4 ? 1 : 0;
    return MOTH_COLORS[MOTH[Math.max(0, y - beat)][column]];
  });
}

/** Eight seconds of a rising tune. */
export function tuneWav() {
  const semitones = [0, 4, 7, 12];
  return wav(32000, 8, (time) => {
    const pitch = 220 * 2 ** (semitones[Math.floor(2 * time) % 4] / 12);
    return 0.7 * Math.exp(-8 * (time % 0.5)) * Math.sin(2 * Math.PI * pitch * time);
  });
}
