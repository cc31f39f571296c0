// Plays the samples that the program computes.

/** @type {AudioContext | undefined} */
let context;
let playing = 0;

// Safari allows sound only from a context that was started during a press.
addEventListener("touchend", () => (context ??= new AudioContext()), { capture: true, once: true });

/**
 * @param {Float32Array} samples
 * @param {number} sampleRate
 */
export function playSound(samples, sampleRate) {
  // Until the player has pressed something, a browser refuses with a warning.
  if (navigator.userActivation?.hasBeenActive === false) {
    return;
  }
  const audio = (context ??= new AudioContext());
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.getChannelData(0).set(samples);
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  // A context that runs keeps the device awake.
  source.addEventListener("ended", () => --playing === 0 && audio.suspend());
  playing++;
  source.start();
  audio.resume().catch(() => {});
}
