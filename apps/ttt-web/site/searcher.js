// Runs the computer's searches in a worker, so that the page never waits for one.

export class Searcher {
  #module;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {((answer: string | undefined) => void) | undefined} */
  #answer;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  /**
   * Starts a search in place of any that is running.
   * @param {string} question
   * @returns {Promise<string | undefined>}
   */
  search(question) {
    this.stop();
    this.#worker ??= this.#startWorker();
    this.#worker.postMessage({ module: this.#module, question });
    return new Promise((resolve) => {
      this.#answer = resolve;
    });
  }

  /** A worker hears nothing while it searches, so the only way to stop it is to end it. */
  stop() {
    if (this.#answer) {
      this.#worker?.terminate();
      this.#worker = undefined;
      this.#finish(undefined);
    }
  }

  #startWorker() {
    const worker = new Worker("search-worker.js", { type: "module" });
    worker.addEventListener("message", ({ data }) => worker === this.#worker && this.#finish(data));
    worker.addEventListener("error", () => worker === this.#worker && this.stop());
    return worker;
  }

  /** @param {string | undefined} answer */
  #finish(answer) {
    this.#answer?.(answer);
    this.#answer = undefined;
  }
}
