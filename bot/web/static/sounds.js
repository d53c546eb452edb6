// Quiet sounds, made from a few tones so that there is no file to fetch.

const VOLUME = 0.06;
const SILENCED = "bidel-silenced";

/** Each sound is the length of its tones in seconds, and then their pitches in hertz. */
const SOUNDS = {
  card: [0.05, 330],
  trick: [0.07, 392, 294],
  turn: [0.12, 587, 784],
  queen: [0.2, 220, 208, 147],
  moon: [0.16, 392, 494, 587, 784],
};

/** @type {AudioContext | undefined} */
let audio;
let isSilenced = false;

try {
  isSilenced = localStorage.getItem(SILENCED) !== null;
} catch {
  // A framed page may be refused storage. The switch then lasts for the visit.
}

// A page may make sounds only after it has been touched.
addEventListener("click", wake, { capture: true });

function wake() {
  audio ??= new AudioContext();
  audio.resume().catch(() => {}); // a phone in a call has no sound to give
}

export const hasSounds = () => !isSilenced;

export function switchSounds() {
  isSilenced = !isSilenced;
  play("turn");
  try {
    if (isSilenced) localStorage.setItem(SILENCED, "");
    else localStorage.removeItem(SILENCED);
  } catch {
    // A framed page may be refused storage, and the setting then lasts only for this visit.
  }
}

/** @param {keyof typeof SOUNDS} name */
export function play(name) {
  if (!audio || isSilenced || document.hidden) return;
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
