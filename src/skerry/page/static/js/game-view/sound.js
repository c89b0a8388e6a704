/** Quiet sounds, made on the spot from a few tones and a little noise. */

import { recall } from "../kit/storage.js";

const VOLUME = 0.11;
const SILENCE = 0.0001;
const ATTACK_S = 0.008;
const SPACING_S = 0.16;

/** @typedef {[wave: OscillatorType | "noise", from: number, to: number, start: number, length: number]} Note */

/** @type {(pitches: number[], gap: number, length: number) => Note[]} */
const chime = (pitches, gap, length) =>
  pitches.map((pitch, index) => ["sine", pitch, pitch, index * gap, length]);

/** @type {Record<string, Note[]>} Pitches in hertz, times in seconds. */
const SOUNDS = {
  step: [["triangle", 320, 180, 0, 0.07]],
  place: [
    ["triangle", 210, 90, 0, 0.12],
    ["noise", 1400, 700, 0, 0.04],
  ],
  card: [["noise", 2200, 4200, 0, 0.1]],
  splash: [
    ["noise", 1800, 450, 0, 0.35],
    ["sine", 380, 760, 0.03, 0.09],
  ],
  dice: [0, 0.07, 0.16, 0.27].map((start) => ["triangle", 760 - 700 * start, 380, start, 0.04]),
  sink: [
    ["sine", 150, 50, 0, 0.6],
    ["noise", 700, 160, 0.05, 0.6],
  ],
  danger: [
    ["triangle", 147, 139, 0, 0.22],
    ["triangle", 156, 110, 0.2, 0.4],
  ],
  save: chime([523, 659, 784], 0.08, 0.3),
  egg: chime([880, 1175], 0.09, 0.22),
  turn: chime([587, 784], 0.12, 0.35),
  won: chime([523, 659, 784, 1047], 0.14, 0.7),
  lost: chime([440, 392, 330], 0.22, 0.7),
};

/** @type {AudioContext | undefined} */
let context;

// A browser allows sound only once the page has been touched.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    if (recall("sound", "on") === "on") (context ??= new AudioContext()).resume();
  });
}

/**
 * @param {AudioContext} audio
 * @param {Note} note
 * @returns {{source: AudioScheduledSourceNode, output: AudioNode, pitch: AudioParam}}
 */
function voice(audio, [wave, , , , length]) {
  if (wave !== "noise") {
    const source = new OscillatorNode(audio, { type: wave });
    return { source, output: source, pitch: source.frequency };
  }
  const buffer = audio.createBuffer(1, Math.ceil(length * audio.sampleRate), audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
    0,
  );
  const source = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { type: "bandpass" });
  return { source, output: source.connect(filter), pitch: filter.frequency };
}

/**
 * @param {string} name
 * @param {number} [place] How many other sounds go before it.
 */
export function sound(name, place = 0) {
  if (context?.state !== "running" || recall("sound", "on") !== "on") return;
  for (const note of SOUNDS[name] ?? []) {
    const [, from, to, delay, length] = note;
    const start = context.currentTime + delay + place * SPACING_S;
    const { source, output, pitch } = voice(context, note);
    const loudness = new GainNode(context, { gain: SILENCE });
    pitch.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
    loudness.gain
      .setValueAtTime(SILENCE, start)
      .exponentialRampToValueAtTime(VOLUME, start + ATTACK_S)
      .exponentialRampToValueAtTime(SILENCE, start + length);
    output.connect(loudness).connect(context.destination);
    source.start(start);
    source.stop(start + length);
  }
}
