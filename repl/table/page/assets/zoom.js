// Zooms the board. It lies in a box that scrolls, so a finger, the wheel and the arrow keys move it by themselves.

import { all, part } from "./parts.js";

const CLOSEST = 8;
/** A pointer that has moved farther than this was dragging, and not clicking. */
const SLIP = 5;

let zoom = 1;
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
