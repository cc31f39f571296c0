// Loads the program, and gives it what `../src/browser.rs` asks for.

import { writeCover } from "./cover.js";
import { download, pick } from "./files.js";
import { holdPicture, listFolder, storeFolder, storedFile } from "./folders.js";
import { sleepBetweenFrames, wakeIn } from "./frames.js";
import { Mirror } from "./mirror.js";
import { decode, shrink } from "./pictures.js";
import { hasRooms } from "./rooms.js";
import { Searcher } from "./searcher.js";
import { Socket } from "./socket.js";
import { playSound } from "./sound.js";
import init, { start } from "./ttt_web.js";

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {"bad-address" | "no-webgl" | "failed"} id */
function fail(id) {
  element("loading").hidden = element("mirror").hidden = element("canvas").hidden = true;
  element(id).hidden = element("cover").hidden = false;
}

/** @param {string} name */
async function load(name) {
  return (await fetch(name)).arrayBuffer();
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
  const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
  const [program, typeface] = await Promise.all([load("ttt_web_bg.wasm"), load("inter.ttf")]);
  // Not compileStreaming, which needs the server to know the file's type.
  const module = await WebAssembly.compile(program);
  await init({ module_or_path: module });

  const mirror = new Mirror(element("mirror"), canvas, () => {
    element("cover").hidden = true;
  });
  const searcher = new Searcher(module);
  // egui smooths its own edges. eframe is given this context, and would ask for one that does so again.
  canvas.getContext("webgl2", { antialias: false });
  sleepBetweenFrames();
  mendEvents();
  const browser = {
    wakeIn,
    playSound,
    pick,
    download,
    storeFolder,
    listFolder,
    storedFile,
    decode,
    shrink,
    holdPicture,
    hasRooms,
    site: new URL(".", location.href).href,
    /** @param {string} query */
    showQuery: (query) => history.replaceState(null, "", location.pathname + query),
    /** @param {ConstructorParameters<typeof Socket>} parameters */
    connect: (...parameters) => new Socket(...parameters),
    showMirror: mirror.show.bind(mirror),
    listenToMirror: mirror.listen.bind(mirror),
    takeMirrorActions: mirror.takeActions.bind(mirror),
    search: searcher.search.bind(searcher),
    stopSearch: searcher.stop.bind(searcher),
  };
  const refusal = await start(canvas, browser, language, new Uint8Array(typeface));
  if (refusal === undefined) {
    canvas.focus();
  } else {
    element("reason").textContent = refusal;
    fail("bad-address");
  }
}

addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && fail("failed"));
await play(writeCover()).catch((error) => {
  if (!hasWebGl()) {
    return fail("no-webgl");
  }
  fail("failed");
  throw error;
});
// Without HTTPS, or where storage is refused, there are no service workers. It plays all the same.
await keepForOffline().catch(() => {});
