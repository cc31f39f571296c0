// Decoding a picture, in whatever formats the browser knows.

/** A card shows no more of a picture's longer side than this many times its shorter. */
const LONGEST = 1.5;

/**
 * The picture, upright, with its shorter side at most `side`.
 * @param {Blob} file
 * @param {number} side
 * @returns {Promise<ImageData>}
 */
export async function decode(file, side) {
  const whole = await createImageBitmap(file);
  const scale = Math.min(1, side / Math.min(whole.width, whole.height));
  const [across, down] = [whole.width, whole.height].map((length) => Math.max(1, Math.round(length * scale)));
  const [width, height] = [across, down].map((length) => Math.min(length, Math.ceil(LONGEST * Math.min(across, down))));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  context.imageSmoothingQuality = "high";
  context.drawImage(whole, (width - across) / 2, (height - down) / 2, across, down);
  whole.close();
  return context.getImageData(0, 0, width, height);
}
