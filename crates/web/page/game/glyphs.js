// Draws text in the system's fonts, for `src/glyphs.rs`.

/** A pile of combining marks must not make a huge picture. */
const LARGEST_SIZE = [4000, 512];

/** @type {CanvasRenderingContext2D | null | undefined} */
let context;

/**
 * @param {string} text
 * @param {number} em In pixels.
 */
export function draw(text, em) {
  context ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!context) return undefined;
  const style = { font: `500 ${em}px system-ui, sans-serif`, fillStyle: "white" };
  const measured = Object.assign(context, style).measureText(text);
  const [left, top] = [
    Math.floor(-measured.actualBoundingBoxLeft) - 1,
    Math.floor(-measured.actualBoundingBoxAscent) - 1,
  ];
  const ends = [measured.actualBoundingBoxRight - left, measured.actualBoundingBoxDescent - top];
  const [width = 1, height = 1] = ends.map((end, axis) =>
    Math.min(Math.max(Math.ceil(end) + 1, 1), LARGEST_SIZE[axis] ?? 1),
  );
  // A new size clears the canvas, and its style too.
  Object.assign(context.canvas, { width, height });
  Object.assign(context, style).fillText(text, -left, -top);
  const rgba = new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
  return { metrics: new Float32Array([left, top, width, height, measured.width]), rgba };
}
