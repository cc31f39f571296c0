// Dropping a folder on the checking page, and following its place in the queue.

/** @typedef {[path: string, file: File]} Work */

const LOOK_EVERY = 1000;
const NO_SERVER = "The checking page does not answer. If your network is up, tell your teacher.";

/** @param {string} selector @param {ParentNode} [root] */
const find = (selector, root = document) => /** @type {HTMLElement} */ (root.querySelector(selector));
const form = /** @type {HTMLFormElement} */ (find("form"));
const litter = form.dataset.litter?.split("/") ?? [];
/** Each upload gets the next number, so that the page follows only the latest. */
let latest = 0;

/** A screen reader tells of every change, so the same words are left alone. @param {string} words */
function say(words) {
  if (find(".status").textContent !== words) find(".status").textContent = words;
}

/**
 * Whether a folder or a file is a tool's. In `bin` there may be sources and pictures, which the
 * server sorts out.
 * @param {string} name
 */
const isLitter = (name) => name.startsWith(".") || (litter.includes(name) && name !== "bin" && name !== "Debug");

/** @param {FileSystemEntry} entry @returns {Promise<Work[]>} */
async function filesIn(entry) {
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
    return [[entry.fullPath.slice(1), file]];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const found = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (some.length === 0) return (await Promise.all(found)).flat();
    found.push(...some.filter((it) => !isLitter(it.name)).map(filesIn));
  }
}

/** @param {Promise<Work[]>} reading */
async function check(reading) {
  const number = ++latest;
  say("Your work is being sent.");
  // An earlier result must not be taken for this one's.
  if (document.querySelector(".grade")) find(".content").replaceChildren();
  try {
    const work = (await reading).filter(([path]) => !path.split("/").slice(1).some(isLitter));
    if (work.reduce((sum, [, file]) => sum + file.size, 0) > Number(form.dataset.mostBytes)) return say(form.dataset.tooLarge ?? "");
    const body = new FormData();
    work.forEach(([path, file]) => body.append("work", file, path));
    await show(await fetch(form.action, { method: "POST", body }), number);
  } catch {
    say(`Your work could not be sent. Choose it again. ${NO_SERVER}`);
  }
}

/** @param {Response} response @param {number} number */
async function show(response, number) {
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (number !== latest) return;
  if (!page.querySelector(".content")) return say(page.body.textContent ?? "");
  if (response.url !== location.href) history.pushState(null, "", response.url);
  say(find(".status", page).textContent ?? "");
  if (page.querySelector("[data-is-waiting]")) follow(number);
  if (find(".content", page).innerHTML !== find(".content").innerHTML) find(".content").replaceWith(find(".content", page));
}

/** @param {number} number */
function follow(number) {
  setTimeout(async () => {
    try {
      if (number === latest) await show(await fetch(location.href), number);
    } catch {
      say(NO_SERVER);
      follow(number);
    }
  }, LOOK_EVERY);
}

form.addEventListener("change", (event) => {
  const files = [.../** @type {HTMLInputElement} */ (event.target).files ?? []];
  // The same file can then be chosen again, once it has been mended.
  form.reset();
  if (files.length > 0) void check(Promise.resolve(files.map((file) => [file.webkitRelativePath || file.name, file])));
});

addEventListener("dragover", (event) => {
  event.preventDefault();
  form.classList.add("over");
});
addEventListener("dragleave", () => form.classList.remove("over"));
addEventListener("drop", (event) => {
  event.preventDefault();
  form.classList.remove("over");
  const entries = [...(event.dataTransfer?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.length === 0) return;
  form.scrollIntoView();
  void check(Promise.all(entries.map(filesIn)).then((all) => all.flat()));
});
addEventListener("popstate", () => location.reload());
if (document.querySelector("[data-is-waiting]")) follow(latest);
