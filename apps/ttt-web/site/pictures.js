// Decoding a picture, in whatever formats the browser knows, and making one small for a room.

import { storedFile } from "./folders.js";

/**
 * The whole picture, upright, with its longer side at most `side`.
 * @param {Blob} file
 * @param {number} side
 * @returns {Promise<ImageData>}
 */
export async function decode(file, side) {
  const whole = await createImageBitmap(file);
  const scale = Math.min(1, side / Math.max(whole.width, whole.height));
  const [width, height] = [whole.width, whole.height].map((length) => Math.max(1, Math.round(length * scale)));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  context.imageSmoothingQuality = "high";
  context.drawImage(whole, 0, 0, width, height);
  whole.close();
  return context.getImageData(0, 0, width, height);
}

/**
 * A stored picture in Base64. Nothing else of its file is kept, such as where it was taken.
 * @param {string} path
 * @param {number} jpegSide
 * @param {number} pngSide For a picture that is partly transparent.
 */
export async function shrink(path, jpegSide, pngSide) {
  const file = (await storedFile(path)) ?? new Blob();
  const large = await decode(file, jpegSide);
  const isOpaque = large.data.every((value, index) => index % 4 < 3 || value === 255);
  const pixels = isOpaque ? large : await decode(file, pngSide);
  const canvas = Object.assign(document.createElement("canvas"), { width: pixels.width, height: pixels.height });
  canvas.getContext("2d")?.putImageData(pixels, 0, 0);
  return canvas.toDataURL(isOpaque ? "image/jpeg" : "image/png", 0.75).split(",")[1];
}
