// Quiet sounds, made from a few tones so that there is no file to fetch.

const VOLUME = 0.06;

/** Each sound is the length of its tones in seconds, and then their pitches in hertz. */
const SOUNDS = {
  deal: [0.035, 262, 294, 330, 349, 392, 440, 494, 523],
  pass: [0.06, 523, 440, 349],
  arrival: [0.06, 349, 440, 523],
  card: [0.05, 330],
  trick: [0.07, 392, 294],
  turn: [0.12, 587, 784],
  hearts: [0.09, 1319, 988, 932],
  queen: [0.2, 220, 208, 147],
  moon: [0.16, 392, 494, 587, 784],
  scores: [0.06, 440, 440, 440, 659],
  win: [0.13, 523, 659, 784, 659, 784, 1047],
};

/** @typedef {keyof typeof SOUNDS} Sound */

/** @type {AudioContext | undefined} */
let audio;

// A page may make sounds only after it has been touched.
addEventListener("click", wake, { capture: true });

function wake() {
  audio ??= new AudioContext();
  audio.resume().catch(() => {}); // a phone in a call has no sound to give
}

/** @param {Sound} name */
export function play(name) {
  if (!audio || document.hidden) return;
  const [seconds, ...pitches] = SOUNDS[name];
  for (const [index, frequency] of pitches.entries()) {
    const start = audio.currentTime + index * seconds;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const fading = new GainNode(audio, { gain: 0 });
    fading.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(VOLUME / 100, start + 2 * seconds);
    tone.connect(fading).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 2 * seconds);
  }
}
