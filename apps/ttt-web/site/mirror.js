// A canvas tells a screen reader nothing, so each thing on it has an unseen HTML element as well.

import { wakeIn } from "./frames.js";

/**
 * @typedef {object} Description As `../src/mirror.rs` writes it.
 * @property {string} id
 * @property {string} role
 * @property {string} name
 * @property {string | null} value
 * @property {boolean | null} checked
 * @property {boolean} disabled
 * @property {[number, number, number, number]} bounds
 */

/** @type {Record<string, string>} */
const TAGS = { button: "button", radio: "button", switch: "button", textbox: "input", heading: "h1" };
/** These stay from screen to screen, or a screen reader would not notice their first words. */
const LIVE_ROLES = ["status", "alert"];

export class Mirror {
  /** @type {Map<string, HTMLElement>} */
  #elements = new Map();
  /** @type {{ id: string, text?: string }[]} */
  #actions = [];
  #onAction = () => {};
  #focus = "";
  #container;
  #canvas;
  #onShown;

  /**
   * @param {HTMLElement} container
   * @param {HTMLCanvasElement} canvas
   * @param {() => void} onShown
   */
  constructor(container, canvas, onShown) {
    this.#container = container;
    this.#canvas = canvas;
    this.#onShown = onShown;
    container.addEventListener("keydown", (event) => this.#passKeyOn(event));
  }

  /** @param {string} json */
  show(json) {
    /** @type {{ title: string, language: string, focus: string, elements: Description[] }} */
    const { title, language, focus, elements } = JSON.parse(json);
    const hadFocus = this.#container.contains(document.activeElement);
    document.title = title;
    document.documentElement.lang = language;
    // The next screen may give an id to something of another kind.
    const roles = new Map(elements.map(({ id, role }) => [id, role]));
    for (const [id, element] of this.#elements) {
      if (LIVE_ROLES.includes(element.role ?? "") && !roles.has(id)) {
        element.textContent = "";
      } else if (roles.get(id) !== element.dataset.role) {
        element.remove();
        this.#elements.delete(id);
      }
    }
    // An element that is already in its place is not moved, for it would lose the focus.
    /** @type {HTMLElement | undefined} */
    let last;
    for (const description of elements) {
      const element = this.#elements.get(description.id) ?? this.#create(description);
      update(element, description);
      const isTooEarly = last && last.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING;
      if (!element.isConnected || isTooEarly) {
        this.#container.insertBefore(element, last ? last.nextSibling : this.#container.firstChild);
      }
      last = element;
    }
    this.#followFocus(focus, hadFocus);
    this.#onShown();
  }

  /** @param {() => void} listener */
  listen(listener) {
    this.#onAction = listener;
  }

  takeActions() {
    return JSON.stringify(this.#actions.splice(0));
  }

  /** @param {Description} description */
  #create({ id, role }) {
    const element = document.createElement(TAGS[role] ?? "p");
    element.id = `mirror-${id}`;
    element.dataset.role = role;
    if (!["button", "textbox", "heading", "paragraph"].includes(role)) {
      element.setAttribute("role", role);
    }
    if (element instanceof HTMLInputElement) {
      element.addEventListener("input", () => this.#act({ id, text: element.value }));
    } else if (element instanceof HTMLButtonElement) {
      element.addEventListener("click", () => this.#act({ id }));
    }
    this.#elements.set(id, element);
    return element;
  }

  /** @param {{ id: string, text?: string }} action */
  #act(action) {
    this.#actions.push(action);
    this.#onAction();
    wakeIn(0);
  }

  /**
   * @param {string} focus
   * @param {boolean} hadFocus
   */
  #followFocus(focus, hadFocus) {
    const element = this.#elements.get(focus);
    this.#canvas.setAttribute("aria-activedescendant", element?.id ?? "");
    const isLost = !this.#container.contains(document.activeElement);
    if (hadFocus && (isLost || (element && focus !== this.#focus))) {
      (element ?? this.#canvas).focus({ preventScroll: true });
    }
    this.#focus = focus;
  }

  /**
   * The game's keys work from a button too.
   * @param {KeyboardEvent} event
   */
  #passKeyOn(event) {
    if (event.target instanceof HTMLButtonElement && !["Tab", "Shift", "Enter", " "].includes(event.key)) {
      this.#canvas.focus();
      if (!this.#canvas.dispatchEvent(new KeyboardEvent("keydown", event))) {
        event.preventDefault();
      }
    }
  }
}

/**
 * @param {HTMLElement} element
 * @param {Description} description
 */
function update(element, { role, name, value, checked, disabled, bounds }) {
  if (element instanceof HTMLInputElement) {
    element.ariaLabel = name;
    // What is being typed may be ahead of what the program has heard of.
    if (document.activeElement !== element) {
      element.value = value ?? "";
    }
  } else if (element.textContent !== name) {
    element.textContent = name;
  }
  element[role === "button" ? "ariaPressed" : "ariaChecked"] = checked === null ? null : String(checked);
  element.ariaDisabled = disabled ? "true" : null;
  const [left, top, width, height] = bounds.map((length) => `${length}px`);
  Object.assign(element.style, { left, top, width, height });
}
