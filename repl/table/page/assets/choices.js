// Lights up whatever on the page stands for an option of the question.

import { all, part } from "./parts.js";

/** The options that are, or stand at, what `element` shows. @param {HTMLElement} element @returns {HTMLElement[]} */
export function optionsOf(element) {
  const { path } = element.dataset;
  const options = all(".option", part("question"));
  const exact = options.filter((option) => option.dataset.lights === path);
  return exact.length > 0 ? exact : options.filter((option) => option.dataset.place === path);
}

/** @returns {void} */
export function lightOptions() {
  const paths = new Set(all(".option", part("question")).flatMap(({ dataset }) => [dataset.lights, dataset.place]));
  const pile = all(".options", part("question"))[0]?.dataset.from;
  for (const element of all("[data-path]")) {
    // A card in another pile is not the one on offer, though it has the same face.
    const isElsewhere = element.closest(`.holdings, dialog, [data-pile]:not([data-pile="${pile}"])`);
    const isLit = paths.has(element.dataset.path) && !isElsewhere;
    element.classList.toggle("lit", isLit);
    if (element instanceof SVGElement) makeButton(element, isLit);
  }
}

/** @param {Element} place @param {boolean} isButton */
function makeButton(place, isButton) {
  for (const [name, value] of [["tabindex", "0"], ["role", "button"]]) {
    if (isButton) place.setAttribute(name, value);
    else place.removeAttribute(name);
  }
}

/** Shows which place an option is at while it has the pointer or the focus. @param {EventTarget | null} target */
export function pointAt(target) {
  const option = target instanceof Element ? target.closest(".option") : null;
  const { lights, place } = option instanceof HTMLElement ? option.dataset : {};
  for (const element of all(".lit")) element.classList.toggle("pointed", [lights, place].includes(element.dataset.path));
}
