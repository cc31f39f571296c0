// Keys for the marking page, and saving as one types. Its links and forms work without this.

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Field */

const PAUSE_BEFORE_SAVING = 500;
/** Keys are dropped for this long after a refusal, so that a fast typist does not miss it. */
const TIME_TO_NOTICE = 1200;
const NO_SERVER = "ttt does not answer. Run the same command again, and then repeat this.";

/** @param {string} selector @param {ParentNode} [root] @returns {HTMLElement[]} */
const all = (selector, root = document) => [.../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(selector))];
/** @param {unknown} element @returns {element is Field} */
const isField = (element) => element instanceof HTMLElement && element.matches("textarea, input:not([type=checkbox], [type=radio])");
/** @param {string | undefined} name @param {ParentNode} [root] */
const named = (name, root) => all("[data-name]", root).find((it) => it.dataset.name === name);
/** @param {Field} field */
const was = (field) => /** @type {HTMLInputElement} */ (field.form?.elements.namedItem("was"));
/** The texts and values that have been typed and are not yet saved. */
const unsaved = () => all("[data-saves-itself], [data-is-a-value]").filter(isField).filter((it) => it.value !== it.defaultValue);

let queue = Promise.resolve();
let waiting = 0;
let failures = 0;
let timer = 0;
let isScreenChanging = false;

/**
 * A teacher may type ahead of the page, so each thing waits for those before it. If one fails, the
 * keys that were typed behind it are dropped, because they were meant for another screen.
 * @param {() => Promise<void> | void} action
 */
function inTurn(action) {
  const failuresBefore = failures;
  waiting += 1;
  document.body.ariaBusy = "true";
  queue = queue
    .then(() => (failures === failuresBefore ? action() : undefined))
    .catch(async (error) => {
      say(error instanceof TypeError ? NO_SERVER : error.message, true);
      await new Promise((done) => setTimeout(done, TIME_TO_NOTICE));
      failures += 1;
    })
    .finally(() => {
      waiting -= 1;
      document.body.ariaBusy = String(waiting > 0);
    });
}

/** @param {string} words */
function say(words, hasFailed = false) {
  const [status] = all(".status");
  status.textContent = words;
  status.classList.toggle("failed", hasFailed);
}

/** @param {string} address @param {RequestInit} [request] */
async function load(address, request) {
  const response = await fetch(address, request);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (!page.querySelector(".screen")) throw new Error(page.body.textContent ?? "");
  return { page, fault: response.ok ? undefined : new Error(all(".alert", page)[0].textContent ?? "") };
}

/** @param {HTMLFormElement} form @param {HTMLElement | null} [button] */
function send(form, button) {
  const body = new URLSearchParams([...new FormData(form, button)].map(([name, value]) => [name, String(value)]));
  const address = form.getAttribute("action") ?? "";
  return form.method === "post" ? load(address, { method: "POST", body, keepalive: true }) : load(`${address}?${body}`);
}

/** Saves without changing the screen, so that the typing is not disturbed. @param {Field} field */
async function saveQuietly(field) {
  const sent = field.value;
  const { page, fault } = await send(/** @type {HTMLFormElement} */ (field.form));
  const saved = named(field.dataset.name, page);
  // After a refusal, the teacher knows what is there, and may overrule it.
  if (fault && isField(saved) && field.dataset.isAValue !== undefined) was(field).value = was(saved).value;
  if (fault) throw fault;
  const typed = field.value;
  was(field).value = field.defaultValue = sent;
  // Another tab may have added to it.
  if (isField(saved) && typed === sent && saved.value !== sent.trim()) was(field).value = field.value = field.defaultValue = saved.value;
  say("Saved");
}

/** Saves all that is typed, and shows the page that `request` then gives. @param {() => ReturnType<typeof load>} request @param {HTMLFormElement} [form] */
async function go(request, form) {
  for (const field of unsaved().filter((it) => it.form !== form)) await saveQuietly(field);
  const { page, fault } = await request();
  const typed = unsaved().filter((it) => it.form === form);
  if (fault && typed.length > 0 && !typed.some((it) => named(it.dataset.name, page))) throw fault;
  show(page);
  for (const field of fault ? typed : []) {
    const again = named(field.dataset.name);
    if (isField(again)) again.value = field.value;
    again?.focus();
  }
  if (fault) throw fault;
  const words = all(".alert, .asked > p").map((it) => it.textContent);
  say([form?.method === "post" ? "Saved." : "", `${document.title}.`, ...words].join(" "));
}

/** @param {Document} page */
function show(page) {
  const [[old], [screen]] = [all(".screen"), all(".screen", page)];
  const focused = all("button:focus")[0]?.dataset.name;
  const scrolled = all("[data-name]").map((it) => ({ name: it.dataset.name, top: it.scrollTop })).filter((it) => it.top > 0);
  old.replaceWith(screen);
  document.title = page.title;
  scrolled.forEach(({ name, top }) => named(name)?.scrollTo(0, top));
  const address = new URL(screen.dataset.address ?? "", location.href).href;
  if (address !== location.href) history.pushState(null, "", address);
  settle(focused);
}

/** Brings what is asked into sight, and puts the focus where the arrow keys scroll the work. @param {string} [focused] */
function settle(focused) {
  const evidence = document.getElementById(all("[data-shows]")[0]?.dataset.shows ?? "");
  evidence?.setAttribute("open", "");
  [evidence, ...all(".class li [aria-current], .asked")].forEach((it) => it?.scrollIntoView({ block: "nearest" }));
  (all("[autofocus]")[0] ?? named(focused) ?? all(".pane")[0]).focus();
}

/** @param {HTMLFormElement} form @param {HTMLElement | null} [button] */
function submit(form, button) {
  all("[data-completes]", form).filter(isField).forEach(complete);
  return form.reportValidity() ? go(() => send(form, button), form) : undefined;
}

/** A few words stand for the most used comment that has them. @param {Field} field */
function complete(field) {
  const comments = all("datalist option").map((it) => it.getAttribute("value") ?? "");
  const whole = comments.find((it) => it === field.value) ?? comments.find((it) => it.toLowerCase().includes(field.value.toLowerCase()));
  if (whole === undefined) throw new Error("No earlier comment has those words.");
  field.value = whole;
}

/** @param {string} key */
async function press(key) {
  const field = document.activeElement;
  if (key === "Escape") {
    if (isField(field) && field.dataset.isAValue !== undefined) field.value = field.defaultValue;
    return all(".pane")[0].focus();
  } else if (isField(field) && field.form && !goesOn(field, key)) {
    if (key === "Enter" && field instanceof HTMLInputElement) return submit(field.form);
    // The key was typed ahead, before this field had the focus.
    return void document.execCommand("insertText", false, key === "Enter" ? "\n" : key);
  } else if (key.length > 1) {
    return;
  } else if (isField(field) && field.form && unsaved().includes(field)) {
    await submit(field.form);
  }
  const target = all("[data-key]").find((it) => it.dataset.key?.split(" ").includes(key));
  if (!target) throw new Error(`The key ${key} does nothing here.`);
  if (target instanceof HTMLAnchorElement) return go(() => load(target.href));
  if (target instanceof HTMLButtonElement && target.form) return submit(target.form, target);
  target.focus();
  if (target instanceof HTMLTextAreaElement) target.selectionStart = target.value.length;
  if (target instanceof HTMLInputElement) target.select();
  if (isField(target) && /\d/.test(key)) target.value = key;
}

/** No mark has a j in it, so that key goes on even from a mark's field. @param {Field} field @param {string} key */
const goesOn = (field, key) => key === "j" && field.dataset.isAValue !== undefined;

addEventListener("keydown", (event) => {
  const { key, target } = event;
  const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && !event.isComposing;
  const isTyping = isField(target) && !goesOn(target, key);
  const isOurs = waiting > 0 && isScreenChanging ? key.length === 1 || key === "Enter" : !isTyping && /^[a-z\d]$/.test(key);
  if (isPlain && (isOurs || key === "Escape") && !all("[data-ignores-keys]").length) {
    event.preventDefault();
    if (!event.repeat || isTyping) change(() => press(key));
  }
});

/** Does something in its turn that may change the screen or the focus. @param {() => Promise<void> | void} action */
function change(action) {
  isScreenChanging = true;
  inTurn(action);
  void queue.then(() => (isScreenChanging &&= waiting > 0));
}

addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a[href^='./']") : null;
  if (link instanceof HTMLAnchorElement && !event.ctrlKey && !event.metaKey && !event.shiftKey) {
    event.preventDefault();
    change(() => go(() => load(link.href)));
  }
});

addEventListener("submit", (event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  change(() => (form.isConnected ? submit(form, event.submitter) : undefined));
});

addEventListener("input", ({ target }) => {
  if (isField(target) && target.dataset.savesItself !== undefined) {
    say("");
    clearTimeout(timer);
    timer = setTimeout(() => inTurn(() => (unsaved().includes(target) ? saveQuietly(target) : undefined)), PAUSE_BEFORE_SAVING);
  }
});

addEventListener("beforeunload", (event) => {
  if (unsaved().length > 0 || waiting > 0) event.preventDefault();
});
addEventListener("popstate", () => {
  const address = location.href;
  change(() => go(() => load(address)));
});
history.replaceState(null, "", all(".screen")[0].dataset.address);
settle();
