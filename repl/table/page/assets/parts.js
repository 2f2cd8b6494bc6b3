// Puts the parts of the page in place, without losing what the reader was doing in them.

/** @param {string} id @returns {HTMLElement} */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} selector @param {ParentNode} within @returns {HTMLElement[]} */
export const all = (selector, within = document) => /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** What tells an element from the others of its part. @param {Element} element @returns {string} */
const identity = (element) => element.tagName + JSON.stringify({ .../** @type {HTMLElement} */ (element).dataset });

/** @param {HTMLElement} old @param {HTMLElement} fresh */
function carryOver(old, fresh) {
  if (old instanceof HTMLDetailsElement) fresh.toggleAttribute("open", old.open);
  if (old instanceof HTMLTextAreaElement && fresh instanceof HTMLTextAreaElement) fresh.value = old.value;
}

/**
 * The table has escaped every text in `html`, and the page's policy runs no script in it.
 * @param {HTMLElement} element
 * @param {string} html
 */
export function fill(element, html) {
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  const kept = all("[data-key]", element).map((old) => ({ old, left: old.scrollLeft, top: old.scrollTop }));
  element.innerHTML = html;
  for (const { old, left, top } of kept) {
    for (const fresh of all(`[data-key="${old.dataset.key}"]`, element)) {
      carryOver(old, fresh);
      fresh.scrollTo(left, top);
    }
  }
  if (focused && focused !== element) {
    const twin = all(focused.tagName, element).find((other) => identity(other) === identity(focused));
    (twin ?? part("question")).focus({ preventScroll: true });
  }
}

/** @param {string} name */
export function showPane(name) {
  const chosen = all("[data-tab]").find((tab) => tab.dataset.tab === name && tab.offsetParent) ? name : "table";
  document.body.dataset.showing = chosen;
  for (const tab of all("[data-tab]")) tab.setAttribute("aria-pressed", String(tab.dataset.tab === chosen));
  for (const pane of all("[data-pane]")) pane.classList.toggle("shown", pane.dataset.pane === chosen);
}

let toastTimer = 0;

/** @param {string} text */
export function toast(text) {
  Object.assign(part("toast"), { textContent: text, hidden: !text });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => part("toast").setAttribute("hidden", ""), 5000);
}
