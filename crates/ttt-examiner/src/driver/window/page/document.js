// Runs before each page, and describes what it shows in the format of the desktop's probes.
(() => {
  /** @type {any} */
  const page = globalThis;
  const MOST_DRAWN = 200;
  const BUTTONS = "button, a[href], [role=button], [onclick], input:is([type=button], [type=submit], [type=reset], [type=image])";
  const FIELDS = "input:is(:not([type]), [type=text], [type=name], [type=number]):not([readonly])";
  const TICKS = "input:is([type=radio], [type=checkbox])";

  /** Elements that listen for a click, which makes them buttons whatever they are called. */
  const clickable = new WeakSet();
  const listen = EventTarget.prototype.addEventListener;
  EventTarget.prototype.addEventListener = function (/** @type {Parameters<typeof listen>} */ ...call) {
    if (call[0] === "click" && this instanceof Element) clickable.add(this);
    listen.apply(this ?? page, call);
  };

  /** Text that was drawn on a canvas since the last reading. */
  const drawn = new Set();
  const fillText = CanvasRenderingContext2D.prototype.fillText;
  CanvasRenderingContext2D.prototype.fillText = function (/** @type {Parameters<typeof fillText>} */ ...call) {
    if (drawn.size < MOST_DRAWN) drawn.add(String(call[0]));
    fillText.apply(this, call);
  };

  /** An element's id is its place in this list. @type {any[]} */
  const known = [];
  /** @param {Element} element */
  const id = (element) => (known.includes(element) ? known.indexOf(element) : known.push(element) - 1);
  /** @param {Element | null} element @returns {string} */
  const path = (element) => (element ? `${path(element.parentElement)}>${element.tagName}` : "");

  /** @param {Element} element */
  function shows(element) {
    const { width, height, right, bottom, left } = element.getBoundingClientRect();
    return element.checkVisibility({ opacityProperty: true, visibilityProperty: true })
      && (width > 1 && height > 1 || Boolean(text(element).trim()) && getComputedStyle(element).overflow === "visible")
      && right > 0 && left < innerWidth && bottom + scrollY > 0;
  }

  /** An element's place in the window, in whole pixels, inside its border. @param {Element} element */
  function inside(element) {
    const [{ left, top, right, bottom }, style] = [element.getBoundingClientRect(), getComputedStyle(element)];
    /** @param {string} side */
    const border = (side) => (parseFloat(style.getPropertyValue(`border-${side}-width`)) || 0) + 1;
    const [x, y] = [Math.ceil(left + border("left")), Math.ceil(top + border("top"))];
    return [x, y, Math.floor(right - border("right") - x), Math.floor(bottom - border("bottom") - y)];
  }

  /** The text that a style sheet adds. @param {Element} element @param {string} part */
  const generated = (element, part) => getComputedStyle(element, part).content.match(/^"(.*)"$/)?.[1] ?? "";
  /** Whether an element's text belongs to the one around it, for it is in a sentence or has no box. @param {Element} element */
  const isInline = (element) => !element.matches(BUTTONS)
    && (["inline", "contents"].includes(getComputedStyle(element).display) || !element.clientHeight && !element.children.length);

  /** Whether an element's text is only for a screen reader. @param {Element} element */
  function isClear(element) {
    const { color, backgroundClip, textShadow } = getComputedStyle(element);
    return color === "rgba(0, 0, 0, 0)" && backgroundClip !== "text" && textShadow === "none";
  }

  /** An element's own text, with that of its inline parts. @param {Element} element @returns {string} */
  function text(element) {
    if (element instanceof HTMLInputElement) return element.matches(TICKS) ? element.labels?.[0]?.textContent ?? element.value : element.value;
    const parts = [...element.childNodes].map((node) => {
      if (node instanceof Text) return isClear(element) ? "" : node.data.replace(/\s+/g, " ");
      if (node instanceof HTMLBRElement) return "\t";
      return node instanceof Element && isInline(node) && shows(node) ? text(node) : " ";
    });
    return [generated(element, "::before"), ...parts, generated(element, "::after")].join("");
  }

  /** An element that takes no clicks lets them through to those around it, or to the canvas that it stands for. @param {Element} element */
  function isCovered(element) {
    const { x, y, width, height } = element.getBoundingClientRect();
    const hit = document.elementFromPoint(x + width / 2, y + height / 2) ?? element;
    return !element.contains(hit) && !hit.contains(element) && !hit.matches("canvas");
  }

  /** @param {any} element */
  function kind(element) {
    if (element.matches("canvas, iframe")) return "canvas";
    if (element.matches(FIELDS)) return "field";
    if (element.matches(TICKS)) return "tick";
    const isButton = element.matches(BUTTONS) || clickable.has(element) || element.onclick;
    return isButton && !element.matches("body, [href^=http], [href^=mailto]") ? "button" : "plain";
  }

  /** The file that an element shows, or else the class that makes it an icon. @param {Element} element */
  function picture(element) {
    if (element.matches("img, video, input[type=image]")) return element.getAttribute("src") ?? "";
    const backdrop = getComputedStyle(element).backgroundImage.match(/url\("(.{1,300})"\)/)?.[1];
    return backdrop ?? (element.matches("svg, i:empty") ? `icon ${element.getAttribute("class")}` : "");
  }

  /** @param {any[]} fields */
  const line = (...fields) => fields.join("\t").replace(/[\r\n]/g, " ").toWellFormed();
  /** @param {string} kind @param {unknown} name @param {string | null} words */
  const placeless = (kind, name, words) => line(kind, name, "", 0, 0, 0, 0, "", "", words);

  /** @param {any} element @returns {string[]} */
  function describe(element) {
    if (element instanceof HTMLSelectElement) return [...element.options].map((it) => placeless("menu", id(it), it.text));
    const flags = [element.disabled && "d", element.checked && "t", isCovered(element) && "c"].filter(Boolean).join("");
    const framed = element.contentDocument?.defaultView.tttDocument?.texts() ?? [];
    const own = line(kind(element), id(element), path(element), ...inside(element), flags, picture(element), isInline(element) ? "" : text(element));
    return [own, ...framed.map((/** @type {string} */ words) => placeless("drawn", "", words))];
  }

  const shown = () => [...document.querySelectorAll("body, body *")].filter((it) => it === document.body || shows(it));

  page.tttDocument = {
    read() {
      // A canvas may say for a screen reader what it draws.
      const spoken = document.querySelector("canvas") ? [...document.querySelectorAll("[role=status], [aria-live]")] : [];
      const painted = [...drawn, ...spoken.map((it) => it.textContent)].map((words) => placeless("drawn", "", words));
      drawn.clear();
      return [line("window", "", "", 0, 0, innerWidth, innerHeight, "", "", document.title), ...shown().flatMap(describe), ...painted].join("\n");
    },
    texts: () => shown().filter((it) => !isInline(it)).map(text),
    /** @param {number} option */
    choose(option) {
      known[option].selected = true;
      known[option].closest("select").dispatchEvent(new Event("change", { bubbles: true }));
    },
  };
})();
