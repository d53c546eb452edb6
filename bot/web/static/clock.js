// A turn's clock, which counts down between the server's messages. Moments are in milliseconds.

const HURRY_SECONDS = 20;

/**
 * Returns a function that reads the clock at any later moment.
 * @param {number[]} time  The seconds that were left of the turn, and its length.
 * @param {number} toldAt
 */
export function startClock([secondsLeft, length], toldAt) {
  return (/** @type {number} */ now) => {
    const left = Math.max(0, secondsLeft - (now - toldAt) / 1000);
    return { seconds: Math.ceil(left), share: left / length, isUrgent: left < HURRY_SECONDS };
  };
}

/**
 * Writes minutes and seconds, and hours too if there are any.
 * @param {number} seconds
 * @param {(value: number) => string} inDigits
 */
export function clockFace(seconds, inDigits) {
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  const [first, ...rest] = parts.slice(parts[0] > 0 ? 0 : 1).map(inDigits);
  return [first, ...rest.map((part) => part.padStart(2, inDigits(0)))].join(":");
}
