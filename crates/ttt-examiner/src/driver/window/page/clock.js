// Runs before each page, and owns its time and chance. Timers go off only when the examiner lets
// time pass, so a wait costs nothing, and a busy machine is slower but no harsher.
(() => {
  /** @type {any} */
  const page = globalThis;
  const realTimeout = setTimeout.bind(globalThis);
  const RealDate = Date;
  const LONGEST_LOAD = 10_000;
  const SHORTEST_DELAY = 4;
  const FIRST_DATE = Date.UTC(2035, 0);
  const SHORTEST_STEP = 50;

  // This is the generator known as Mulberry32. A later script sets the seed.
  // A page that starts a new game by loading itself again must meet other chances then.
  const earlierLoads = page === top ? Number(sessionStorage.getItem("ttt-loads")) : 0;
  addEventListener("pagehide", () => sessionStorage.setItem("ttt-loads", String(earlierLoads + 1)));
  let draws = earlierLoads * 1_000_000;
  Math.random = () => {
    let bits = Math.imul(page.tttSeed, 0x9e3779b1) + Math.imul(++draws, 0x6d2b79f5);
    bits = Math.imul(bits ^ (bits >>> 15), bits | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
  page.crypto.getRandomValues = (/** @type {Uint8Array} */ numbers) => {
    new Uint8Array(numbers.buffer, numbers.byteOffset, numbers.byteLength).forEach((_, at, bytes) => (bytes[at] = Math.random() * 256));
    return numbers;
  };

  /** @type {Map<number, {due: number, every?: number, run: () => void}>} */
  const timers = new Map();
  /** @type {Map<number, FrameRequestCallback>} */
  const frames = new Map();
  const loading = new Set();
  let [now, spent, lastId, changes, hasLeft] = [0, 0, 0, 0, false];
  const change = () => changes++;
  // What is drawn on a canvas changes nothing in the document.
  const mayHaveDrawn = () => document.querySelector("canvas") && change();

  /** @param {boolean} repeats */
  const schedule = (repeats) =>
    /** @param {Function | string} callback @param {any} delay @param {any[]} rest */
    (callback, delay, ...rest) => {
      const wait = Math.max(Number(delay) || 0, SHORTEST_DELAY);
      const run = () => (typeof callback === "function" ? callback : Function(callback))(...rest);
      timers.set(++lastId, { due: now + wait, every: repeats ? wait : undefined, run });
      return lastId;
    };
  [page.setTimeout, page.setInterval] = [schedule(false), schedule(true)];
  page.clearTimeout = page.clearInterval = (/** @type {number} */ id) => void timers.delete(id);
  // Asking takes a little time, or a loop that watches the clock would never end.
  performance.now = () => now + (spent += 0.001);
  const date = () => FIRST_DATE + page.tttSeed * 1237 + Math.floor(performance.now());
  RealDate.now = date;
  page.Date = new Proxy(RealDate, { construct: (_, given, kind) => Reflect.construct(RealDate, given.length ? given : [date()], kind) });

  page.requestAnimationFrame = (/** @type {FrameRequestCallback} */ callback) => frames.set(++lastId, callback) && lastId;
  page.cancelAnimationFrame = (/** @type {number} */ id) => void frames.delete(id);

  // Without a graphics card, a frame of WebGL takes far longer than any other, so there are fewer.
  let mostSteps = 20;
  const getContext = HTMLCanvasElement.prototype.getContext;
  page.HTMLCanvasElement.prototype.getContext = function (/** @type {Parameters<typeof getContext>} */ ...call) {
    if (call[0] !== "2d") mostSteps = 1;
    return getContext.apply(this, call);
  };

  /** Has time stand still during these calls. @param {any} owner @param {string[]} names */
  function awaitCalls(owner, ...names) {
    for (const name of names) {
      const call = owner[name];
      owner[name] = function (/** @type {any[]} */ ...rest) {
        const result = call.apply(this, rest);
        /** @type {Promise<unknown>} */
        const done = Promise.allSettled([result]).then(() => loading.delete(done) && change());
        loading.add(done);
        return result;
      };
    }
  }
  awaitCalls(page, "fetch");
  awaitCalls(Response.prototype, "arrayBuffer", "blob", "json", "text");
  awaitCalls(WebAssembly, "compile", "compileStreaming", "instantiate", "instantiateStreaming");

  const observer = new MutationObserver(change);
  observer.observe(document, { attributes: true, characterData: true, childList: true, subtree: true });
  for (const kind of ["pointermove", "pointerdown", "pointerup", "keydown", "keyup", "load", "scroll"]) {
    addEventListener(kind, change, true);
    document.addEventListener(kind, change, true);
  }
  // A window that the page has opened would stay in front of it, even on the next visit.
  /** @type {(Window | null)[]} */
  const opened = [];
  const open = page.open;
  page.open = (/** @type {any[]} */ ...rest) => opened[opened.push(open(...rest)) - 1];
  // It would keep files from one visit to the next.
  delete page.Navigator.prototype.serviceWorker;

  /** @param {number} time */
  const sleep = (time) => new Promise((wake) => realTimeout(wake, time));
  const nextTask = () => page.scheduler.postTask(() => {});
  const framed = () => [...document.querySelectorAll("iframe")].flatMap(
    (frame) => /** @type {any} */ (frame.contentDocument?.defaultView)?.tttClock ?? []);

  /** @param {number} end */
  async function runTimersUntil(end) {
    for (;;) {
      const [first] = [...timers].filter(([, it]) => it.due <= end).sort((a, b) => a[1].due - b[1].due);
      if (!first) break;
      const [id, timer] = first;
      now = timer.due;
      if (timer.every) timer.due += timer.every;
      else timers.delete(id);
      await run(timer.run);
    }
    now = end;
    for (const [id, callback] of Array.from(frames)) {
      if (frames.delete(id)) await run(() => callback(performance.now()));
    }
  }

  /** @param {() => void} callback */
  async function run(callback) {
    try {
      callback();
    } catch (error) {
      reportError(error);
    }
    mayHaveDrawn();
    await nextTask();
  }

  /** Takes each animation to its end. One without an end is stopped if it is only a backdrop. */
  function finishAnimations() {
    // A drawing's own animations keep a time of their own, in seconds.
    for (const drawing of document.querySelectorAll("svg")) {
      if (!drawing.querySelector("animate, animateTransform") || drawing.animationsPaused()) continue;
      drawing.pauseAnimations();
      drawing.setCurrentTime(60);
      change();
    }
    for (const animation of document.getAnimations().filter((it) => it.playState === "running")) {
      change();
      if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
      else if (!navigator.userActivation.hasBeenActive) animation.cancel();
    }
  }

  page.tttClock = {
    /**
     * Lets time pass, and gives a value that stays the same for as long as the page looks the same.
     * A page that is still loading gives nothing.
     * @param {number} time in milliseconds
     */
    async advance(time) {
      if (hasLeft || document.readyState !== "complete") return null;
      finishAnimations();
      const steps = Math.min(Math.ceil(time / SHORTEST_STEP), mostSteps);
      for (let step = 0; step < steps; step++) await runTimersUntil(now + time / steps);
      const inFrames = await Promise.all(framed().map((clock) => clock.advance(time)));
      const images = [...document.images].filter((it) => !it.complete && it.loading !== "lazy");
      const loads = [...loading, ...images.map((image) => image.decode())];
      if (loads.length) await Promise.race([Promise.allSettled(loads), sleep(LONGEST_LOAD)]);
      finishAnimations();
      changes += observer.takeRecords().length;
      return { loaded: performance.timeOrigin, changes, inFrames, hasCanvas: Boolean(document.querySelector("canvas")) };
    },
    /** Ends the visit, and lets nothing be kept for the next. */
    leave() {
      hasLeft = true;
      opened.forEach((it) => it?.close());
      sessionStorage.clear();
      Storage.prototype.setItem = () => {};
    },
  };
})();
