// A WebSocket that connects again whenever it is lost.

const SHORTEST_PAUSE_MS = 50;
const LONGEST_PAUSE_MS = 2000;

export class Socket {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {number | undefined} */
  #timer;
  #pause = SHORTEST_PAUSE_MS;
  #stopping = new AbortController();
  #address;
  #silence;
  #listener;

  /**
   * @param {string} address
   * @param {number} silence The milliseconds without a message after which a connection is lost.
   * @param {(event: "open" | "message" | "lost", text: string) => void} listener
   */
  constructor(address, silence, listener) {
    this.#address = address;
    this.#silence = silence;
    this.#listener = listener;
    // A phone that wakes, or finds its network, would otherwise wait out the silence.
    const { signal } = this.#stopping;
    addEventListener("online", () => this.#connect(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.#connect(), { signal });
    this.#connect();
  }

  /**
   * @param {string} text
   * @returns Whether there was a connection to send it on.
   */
  send(text) {
    const isOpen = this.#socket?.readyState === WebSocket.OPEN;
    if (isOpen) {
      this.#socket?.send(text);
    }
    return isOpen;
  }

  /** What has been sent still goes out. */
  close() {
    this.#stopping.abort();
    this.#drop();
  }

  #connect() {
    this.#drop();
    const socket = (this.#socket = new WebSocket(this.#address));
    socket.addEventListener("open", () => socket === this.#socket && this.#listener("open", ""));
    socket.addEventListener("message", ({ data }) => socket === this.#socket && this.#hear(data));
    socket.addEventListener("close", () => socket === this.#socket && this.#lose());
    this.#after(this.#silence, () => this.#lose());
  }

  /** @param {string} text */
  #hear(text) {
    this.#pause = SHORTEST_PAUSE_MS;
    this.#after(this.#silence, () => this.#lose());
    this.#listener("message", text);
  }

  #lose() {
    this.#drop();
    this.#after(this.#pause, () => this.#connect());
    this.#pause = Math.min(2 * this.#pause, LONGEST_PAUSE_MS);
    this.#listener("lost", "");
  }

  #drop() {
    clearTimeout(this.#timer);
    this.#socket?.close();
    this.#socket = undefined;
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} action
   */
  #after(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }
}
