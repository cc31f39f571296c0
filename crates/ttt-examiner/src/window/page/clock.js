// Runs before each page. The page's timers go off only when the examiner lets time pass, so a
// wait costs nothing, and a busy machine is slower but no harsher.
(() => {
  /** @type {any} */
  const page = globalThis;
  const realTimeout = setTimeout.bind(globalThis);
  const realFrame = requestAnimationFrame.bind(globalThis);
  const cancelFrame = cancelAnimationFrame.bind(globalThis);
  const [realNow, realDate] = [performance.now.bind(performance), Date.now];
  const LONGEST_LOAD = 10_000;
  const SHORTEST_DELAY = 4;

  /** @type {Map<number, {due: number, every?: number, run: () => void}>} */
  const timers = new Map();
  const [awaitedFrames, loading] = [new Set(), new Set()];
  let [now, lastId, changes, hasLeft] = [0, 0, 0, false];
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
  performance.now = () => realNow() + now;
  Date.now = () => realDate() + now;

  page.requestAnimationFrame = (/** @type {FrameRequestCallback} */ callback) => {
    const id = realFrame((time) => {
      awaitedFrames.delete(id);
      mayHaveDrawn();
      callback(time + now);
    });
    awaitedFrames.add(id);
    return id;
  };
  page.cancelAnimationFrame = (/** @type {number} */ id) => {
    awaitedFrames.delete(id);
    cancelFrame(id);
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
      try {
        timer.run();
      } catch (error) {
        reportError(error);
      }
      mayHaveDrawn();
      await nextTask();
    }
    now = end;
  }

  /** Takes each animation to its end. One without an end is stopped if it is only a backdrop. */
  function finishAnimations() {
    for (const animation of document.getAnimations().filter((it) => it.playState === "running")) {
      change();
      if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
      else if (!navigator.userActivation.hasBeenActive) animation.cancel();
    }
  }

  page.tttClock = {
    /**
     * Lets time pass, and gives a value that stays the same for as long as the page looks the same.
     * @param {number} time in milliseconds
     */
    async advance(time) {
      finishAnimations();
      await runTimersUntil(now + time);
      const inFrames = await Promise.all(framed().map((clock) => clock.advance(time)));
      const images = [...document.images].filter((it) => !it.complete && it.loading !== "lazy");
      const loads = [...loading, ...images.map((image) => image.decode())];
      if (loads.length) await Promise.race([Promise.allSettled(loads), sleep(LONGEST_LOAD)]);
      if (awaitedFrames.size) await Promise.race([new Promise(realFrame), sleep(1000)]);
      finishAnimations();
      changes += observer.takeRecords().length;
      return [performance.timeOrigin, changes, ...inFrames];
    },
    isLoaded: () => !hasLeft && document.readyState === "complete",
    /** Ends the visit, and lets nothing be kept for the next. */
    leave() {
      hasLeft = true;
      sessionStorage.clear();
      Storage.prototype.setItem = () => {};
    },
  };
})();
