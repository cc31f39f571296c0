// Loads the program, and gives it what `../src/browser.rs` asks for.

import { keepShowing } from "./canvas.js";
import { writeCover } from "./cover.js";
import { copy, download, pick } from "./files.js";
import { askToPersist, holdFolder, holdPicture, keepFolder, listFolder, removeFolder, storedFile } from "./folders.js";
import { sleepBetweenFrames, wakeIn } from "./frames.js";
import { drawWord } from "./glyphs.js";
import { followHistory, showPlace } from "./history.js";
import { followReducedMotion, onWake, takeMessages, wake } from "./inbox.js";
import { leaveScrollingToLesson } from "./lesson.js";
import { Mirror } from "./mirror.js";
import { decode, shrink } from "./pictures.js";
import { canJoin, canOpen } from "./rooms.js";
import { Searcher } from "./searcher.js";
import { Socket } from "./socket.js";
import { playSound } from "./sound.js";
import init, { start } from "./ttt_web.js";

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {"bad-address" | "no-webgl" | "old-browser" | "failed"} id */
function fail(id) {
  element("loading").hidden = element("mirror").hidden = element("canvas").hidden = true;
  element(id).hidden = element("cover").hidden = false;
}

/** @param {string} name */
async function load(name) {
  const response = await fetch(name);
  if (!response.ok) {
    throw new Error(`${name}: ${response.status}`);
  }
  return response.arrayBuffer();
}

/** A browser that does not know the page's `wasm-unsafe-eval` refuses even an empty module. */
async function runsWebAssembly() {
  try {
    return Boolean(await WebAssembly.instantiate(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)));
  } catch {
    return false;
  }
}

function hasWebGl() {
  return document.createElement("canvas").getContext("webgl") !== null;
}

/** Keeps the site for when there is no network. A new release takes over by loading afresh. */
async function keepForOffline() {
  const workers = navigator.serviceWorker;
  if (workers.controller) {
    workers.addEventListener("controllerchange", () => location.reload());
  }
  await workers.register("service-worker.js");
}

/** Two things that a browser reports would mislead eframe. */
function mendEvents() {
  // A finger is also reported as a pointer, which would make two presses of one touch.
  addEventListener("pointerdown", (event) => event.pointerType === "touch" && event.stopPropagation(), true);
  // This size ignores the scale of a phone that Chromium emulates. Without it, eframe works it out.
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
}

/** @param {string} language */
async function play(language) {
  const files = ["ttt_web_bg.wasm", "inter.ttf", "ttt_web.js", "search-worker.js"];
  const [program, typeface, ...scripts] = await Promise.all(files.map(load));
  // Not compileStreaming, which needs the server to know the file's type.
  const module = await WebAssembly.compile(program);
  await init({ module_or_path: module });

  const mirror = new Mirror(element("mirror"), () => {
    element("cover").hidden = true;
  });
  const [glue, worker] = scripts.map((bytes) => new TextDecoder().decode(bytes));
  const searcher = new Searcher(module, glue, worker);
  leaveScrollingToLesson();
  sleepBetweenFrames();
  mendEvents();
  followHistory();
  followReducedMotion();
  const browser = {
    wake,
    wakeIn,
    onWake,
    takeMessages,
    showPlace,
    drawWord,
    playSound,
    pick,
    download,
    copy,
    holdFolder,
    keepFolder,
    removeFolder,
    askToPersist,
    listFolder,
    storedFile,
    decode,
    shrink,
    holdPicture,
    canJoin,
    canOpen,
    site: new URL(".", location.href).href,
    /** @param {ConstructorParameters<typeof Socket>} parameters */
    connect: (...parameters) => new Socket(...parameters),
    showMirror: mirror.show.bind(mirror),
    search: searcher.search.bind(searcher),
    stopSearch: searcher.stop.bind(searcher),
  };
  const game = await start(browser, language, new Uint8Array(typeface));
  if (typeof game === "string") {
    element("reason").textContent = game;
    fail("bad-address");
  } else {
    await keepShowing(game, () => fail("failed"));
  }
}

addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && fail("failed"));
await play(writeCover()).catch(async (error) => {
  if (!(await runsWebAssembly())) {
    return fail("old-browser");
  }
  if (!hasWebGl()) {
    return fail("no-webgl");
  }
  fail("failed");
  throw error;
});
// Without HTTPS, or where storage is refused, there are no service workers. It plays all the same.
await keepForOffline().catch(() => {});
