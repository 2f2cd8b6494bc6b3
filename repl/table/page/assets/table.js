// The page knows no rule. It shows the parts that the table sends, and sends back what their `data-` attributes say.

import { lightOptions, optionsOf, pointAt } from "./choices.js";
import { Line } from "./line.js";
import { all, fill, part, showPane, toast } from "./parts.js";
import { frameOptions, watchBoard, zoomBy } from "./zoom.js";

const LANGUAGE = `language ${location.pathname.slice(-6)}`;
const ACTIVE = "[data-post]:not(form), [data-path], [data-about], [data-tab], [data-zoom], [data-lang], [data-open], [data-close]";

const line = new Line(preferredLanguage(), update, (health) => {
  Object.assign(part("line"), { className: health, hidden: health === "open" });
});
let ticket = "";
let isPosting = false;

/** @returns {string} */
function preferredLanguage() {
  return localStorage.getItem(LANGUAGE) ?? (navigator.language.startsWith("fr") ? "fr" : "en");
}

/** @param {string} id @returns {HTMLDialogElement} */
const dialog = (id) => /** @type {HTMLDialogElement} */ (part(id));

/** @param {import("./line.js").Update} parts */
function update({ ticket: fresh, style, ...parts }) {
  if (style) part("style").setAttribute("href", `${location.pathname}/cards.css?${style}`);
  const told = new Set(all("#log .new").map((item) => item.textContent));
  for (const [id, html] of Object.entries(parts)) fill(part(id), html);
  document.documentElement.lang = line.lang;
  const [title, ask] = [all("h1")[0], all("#question h2")[0]].map((heading) => heading?.textContent ?? "");
  document.title = all(".ask").length > 0 ? `● ${title}` : title;
  if (parts.log || parts.question) {
    part("news").textContent = [...all("#log .new").map((item) => item.textContent).filter((text) => !told.has(text)), ask].join(" ");
  }
  showPane(document.body.dataset.showing ?? "table");
  lightOptions();
  if (fresh && fresh !== ticket) turnTo(fresh);
}

/** Brings a new question, and what it lights, into sight. @param {string} fresh */
function turnTo(fresh) {
  ticket = document.body.dataset.ticket = fresh;
  part("question").scrollTo(0, 0);
  if (all("#about .option").length > 0) dialog("about").close();
  // On a phone, the focus would bring up a keyboard over the game.
  if (matchMedia("(hover)").matches && all("dialog[open]").length === 0) all(".amount input")[0]?.focus();
  frameOptions();
  all(".viewport:has(.lit), .pile:has(.lit)")[0]?.scrollIntoView({ block: "nearest" });
}

/** @param {string} verb @param {unknown} answer @returns {Promise<boolean>} Whether it was carried out. */
async function post(verb, answer) {
  if (isPosting) return false;
  isPosting = true;
  const refusal = await line.post(verb, ticket, answer).catch(() => all(`#line .lost :lang(${line.lang})`)[0].textContent ?? "");
  isPosting = false;
  toast(refusal);
  return !refusal;
}

/** @param {string} html */
function showAbout(html) {
  if (!html) return;
  dialog("about").innerHTML = html;
  dialog("about").close();
  dialog("about").showModal();
}

/** A click on what is lit chooses it, and on anything else tells of it. @param {HTMLElement} element */
async function choosePath(element) {
  const options = element.classList.contains("lit") ? optionsOf(element) : [];
  if (options.length === 1) return activate(options[0]);
  showAbout(await line.about("path", element.dataset.path ?? ""));
  const list = Object.assign(document.createElement("div"), { className: "options" });
  list.append(...options.map((option) => option.cloneNode(true)));
  all("header", dialog("about"))[0]?.after(list);
}

/** @param {HTMLElement} element @returns {Promise<void>} */
async function activate(element) {
  const { post: verb, answer, path, about, of, tab, zoom, lang, open, close } = element.dataset;
  if (verb) await post(verb, JSON.parse(answer ?? "null"));
  if (path) await choosePath(element);
  if (about) showAbout(await line.about(about, of ?? ""));
  if (tab) showPane(tab);
  if (zoom) zoomBy(Number(zoom));
  if (open) {
    dialog(open).showModal();
    all("textarea", dialog(open))[0]?.focus();
  }
  if (close !== undefined) element.closest("dialog")?.close();
  if (lang) {
    localStorage.setItem(LANGUAGE, (line.lang = lang));
    line.open();
  }
}

/** @param {MouseEvent} event */
function click(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const element = /** @type {HTMLElement | null} */ (target.closest(ACTIVE));
  // The second half of a double click would land on the next question.
  if (element && (event.detail < 2 || element.dataset.zoom)) void activate(element);
  if (target instanceof HTMLDialogElement && event.clientY < target.getBoundingClientRect().top) target.close();
}

/** @param {KeyboardEvent} event */
function press(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || target.matches("input, textarea")) return;
  const isPressed = target.matches("[role=button]") && ["Enter", " "].includes(event.key);
  const shortcut = all("#question [aria-keyshortcuts]").find((it) => it.getAttribute("aria-keyshortcuts") === event.key);
  const element = isPressed ? target : all("dialog[open]").length === 0 && shortcut;
  if (!element) return;
  event.preventDefault();
  void activate(element);
}

/** @param {SubmitEvent} event */
async function submit(event) {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  const { post: verb = "", action } = form.dataset;
  const typed = form.answer.type === "number" ? String(form.answer.valueAsNumber) : form.answer.value;
  const box = form.closest("dialog");
  if (await post(verb, action ? [action, typed] : typed)) {
    for (const own of box?.querySelectorAll("form") ?? []) own.reset();
    box?.close();
  }
}

/** @param {Event} event */
function showHint({ target }) {
  if (target instanceof HTMLInputElement) for (const hint of all("[data-hint]")) hint.hidden = hint.dataset.hint !== target.value;
}

document.addEventListener("click", click);
document.addEventListener("keydown", press);
document.addEventListener("submit", submit);
document.addEventListener("input", showHint);
for (const type of ["pointerover", "focusin"]) document.addEventListener(type, (event) => pointAt(event.target));
addEventListener("resize", () => showPane(document.body.dataset.showing ?? "table"));
// A number that is typed takes the place of the one that was offered.
document.addEventListener("focusin", ({ target }) => target instanceof HTMLInputElement && target.select());
watchBoard();
line.open();
