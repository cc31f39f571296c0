// A WebSocket that connects again whenever it is lost, for as long as its listener wants.

export class Socket {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {number | undefined} */
  #timer;
  #stopping = new AbortController();
  #address;
  #silence;
  #listener;

  /**
   * @param {string} address
   * @param {number} silence The milliseconds without a message after which a connection is lost.
   * @param {(event: "open" | "message" | "lost", text: string) => number | undefined} listener
   *   After a loss, it gives the milliseconds until the next try.
   */
  constructor(address, silence, listener) {
    this.#address = address;
    this.#silence = silence;
    this.#listener = listener;
    // A phone that wakes, or finds its network, would otherwise wait out the silence.
    const { signal } = this.#stopping;
    addEventListener("online", () => this.#connect(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.#connect(), { signal });
    // A browser may keep the page for its Back button, and the room would not see the player go.
    addEventListener("pagehide", () => this.#drop(), { signal });
    this.#connect();
  }

  /** @returns Whether there is a connection to send on. */
  get isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  /** @param {string} text */
  send(text) {
    this.#socket?.send(text);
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
    this.#after(this.#silence, () => this.#lose());
    this.#listener("message", text);
  }

  #lose() {
    this.#drop();
    const pause = this.#listener("lost", "");
    if (pause !== undefined) {
      this.#after(pause, () => this.#connect());
    }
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
