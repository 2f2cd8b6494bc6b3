// Zooms the board. It lies in a box that scrolls, so a finger, the wheel and the arrow keys move it by themselves.

import { all, part } from "./parts.js";

const CLOSEST = 8;
/** A pointer that has moved farther than this was dragging, and not clicking. */
const SLIP = 5;

/** How many pixels wide a place should be, for a finger to choose it. */
const FINGER = 34;

let zoom = 1;
/** How much of the zoom was not the reader's doing. */
let borrowed = 1;
let pinched = 0;
let dragged = 0;

/** @returns {HTMLElement | undefined} */
const viewport = () => all(".viewport")[0];

/** Keeps still what is at that point of the screen, or else in the middle. @param {number} factor @param {number[]} [point] */
export function zoomBy(factor, point) {
  const box = viewport();
  if (!box) return;
  const { left, top, width, height } = box.getBoundingClientRect();
  const [x, y] = point ? [point[0] - left, point[1] - top] : [width / 2, height / 2];
  const next = Math.min(Math.max(zoom * factor, 1), CLOSEST);
  const [across, down] = [box.scrollLeft + x, box.scrollTop + y].map((at) => (at * next) / zoom);
  zoom = next;
  part("board").style.setProperty("--zoom", String(zoom));
  box.scrollTo(across - x, down - y);
}

/** The box around all that is lit on the board, and the width of the largest. @returns {number[]} */
function litBounds() {
  const boxes = all(".target.lit").map((place) => place.getBoundingClientRect());
  const [left, top] = [Math.min(...boxes.map((it) => it.left)), Math.min(...boxes.map((it) => it.top))];
  const [right, bottom] = [Math.max(...boxes.map((it) => it.right)), Math.max(...boxes.map((it) => it.bottom))];
  return [left, top, right - left, bottom - top, Math.max(0, ...boxes.map((it) => it.width))];
}

/** Closes in on lit places that are too small to choose, as far as keeps them all in sight. @returns {void} */
export function frameOptions() {
  zoomBy(1 / borrowed);
  borrowed = 1;
  const [box, [, , width, height, size]] = [viewport(), litBounds()];
  if (!box || size === 0) return;
  const before = zoom;
  zoomBy(Math.max(1, Math.min(FINGER / size, (0.8 * box.clientWidth) / width, (0.8 * box.clientHeight) / height)));
  borrowed = zoom / before;
  const [[left, top, across, down], frame] = [litBounds(), box.getBoundingClientRect()];
  box.scrollBy(left + across / 2 - frame.left - frame.width / 2, top + down / 2 - frame.top - frame.height / 2);
}

/** @param {Event} event @returns {boolean} */
const isOnBoard = (event) => event.target instanceof Node && Boolean(viewport()?.contains(event.target));

/** @param {TouchEvent} event */
function pinch(event) {
  const [a, b] = event.touches;
  const spread = b && isOnBoard(event) ? Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) : 0;
  if (spread && event.cancelable) event.preventDefault();
  if (spread && pinched) zoomBy(spread / pinched, [(a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2]);
  pinched = spread;
}

/** @param {WheelEvent} event */
function turnWheel(event) {
  if (!event.ctrlKey || !isOnBoard(event)) return;
  event.preventDefault();
  zoomBy(Math.exp(-event.deltaY / 200), [event.clientX, event.clientY]);
}

/** @param {PointerEvent} event */
function drag(event) {
  if (event.pointerType !== "mouse" || event.buttons !== 1 || !isOnBoard(event)) return;
  dragged += Math.hypot(event.movementX, event.movementY);
  viewport()?.scrollBy(-event.movementX, -event.movementY);
}

/** @returns {void} */
export function watchBoard() {
  const board = part("board");
  for (const type of /** @type {const} */ (["touchstart", "touchmove", "touchend"])) board.addEventListener(type, pinch, { passive: false });
  board.addEventListener("wheel", turnWheel, { passive: false });
  board.addEventListener("pointerdown", () => (dragged = 0));
  board.addEventListener("pointermove", drag);
  board.addEventListener("click", (event) => event.detail > 0 && dragged > SLIP && event.stopPropagation());
}
