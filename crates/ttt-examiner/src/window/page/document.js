// Runs before each page, and reads what it shows: its grid, its text and its controls.
(() => {
  /** @type {any} */
  const page = globalThis;
  const SMALLEST_CELL = 16;
  const MOST_LINES = 200;
  const BUTTONS = "button, a[href], [role=button], [onclick], input:is([type=button], [type=submit], [type=reset], [type=image])";
  const FIELDS = "input:is(:not([type]), [type=text], [type=name]):not([readonly])";

  /** Elements that listen for a click, which makes them buttons whatever they are called. */
  const clickable = new WeakSet();
  const listen = EventTarget.prototype.addEventListener;
  EventTarget.prototype.addEventListener = function (/** @type {Parameters<typeof listen>} */ ...call) {
    if (call[0] === "click" && this instanceof Element) clickable.add(this);
    listen.apply(this ?? page, call);
  };

  /** Text that was drawn on a canvas since the last click. */
  const drawn = new Set();
  addEventListener("pointerdown", () => drawn.clear(), true);
  const fillText = CanvasRenderingContext2D.prototype.fillText;
  CanvasRenderingContext2D.prototype.fillText = function (/** @type {Parameters<typeof fillText>} */ ...call) {
    const text = String(call[0]);
    if (text.length > 2 && drawn.size < MOST_LINES) drawn.add(text);
    fillText.apply(this, call);
  };

  /** @param {Element} element */
  const box = (element) => element.getBoundingClientRect();

  /** @param {Element} element */
  function shows(element) {
    const { width, height, right, bottom, left } = box(element);
    return element.checkVisibility({ opacityProperty: true, visibilityProperty: true })
      && width > 1 && height > 1 && right > 0 && left < innerWidth && bottom + scrollY > 0;
  }

  /** An element's place in whole pixels, inside its border. @param {Element} element */
  function inside(element) {
    const [{ left, top, right, bottom }, style] = [box(element), getComputedStyle(element)];
    /** @param {string} side */
    const border = (side) => parseFloat(style.getPropertyValue(`border-${side}-width`)) + 1;
    const [x, y] = [Math.ceil(left + border("left")), Math.ceil(top + border("top"))];
    const [width, height] = [right - border("right") - x, bottom - border("bottom") - y].map(Math.floor);
    return { x, y, width, height };
  }

  /** Nine elements in their order on the screen, if they make three rows of three. @param {Element[]} nine */
  function asGrid(nine) {
    /** @param {"x" | "y"} axis @param {Element} element */
    const middle = (axis, element) => box(element)[axis] + box(element)[axis === "x" ? "width" : "height"] / 2;
    const down = nine.toSorted((a, b) => middle("y", a) - middle("y", b));
    const cells = [0, 3, 6].flatMap((first) => down.slice(first, first + 3).sort((a, b) => middle("x", a) - middle("x", b)));
    const { width, height } = box(cells[4]);
    /** @param {Element} cell @param {number} index */
    const isInLine = (cell, index) => {
      const [column, row] = [index % 3, Math.floor(index / 3)];
      return Math.abs(middle("x", cell) - middle("x", cells[3 + column])) < width / 3
        && Math.abs(middle("y", cell) - middle("y", cells[row * 3 + 1])) < height / 3
        && (column === 0 || middle("x", cell) - middle("x", cells[index - 1]) > width / 2)
        && (row === 0 || middle("y", cell) - middle("y", cells[index - 3]) > height / 2);
    };
    return cells.every(isInLine) ? cells : undefined;
  }

  /** The innermost grid of elements of one kind that fill their cells. @param {Element[]} shown */
  function findCells(shown) {
    const large = shown.filter((it) => Math.min(box(it).width, box(it).height) >= SMALLEST_CELL);
    /** @param {Element | null} element @returns {string} */
    const path = (element) => (element ? `${path(element.parentElement)}>${element.tagName}` : "");
    /** @param {Element} a @param {Element} b */
    const alike = (a, b) => [box(a).width / box(b).width, box(a).height / box(b).height].every((it) => it > 0.7 && it < 1.4);
    const kinds = [...Map.groupBy(large, path).values()].filter((kind) => kind.length >= 9 && kind.length < 40);
    const nines = kinds.flatMap((kind) => [
      ...Map.groupBy(kind, (it) => it.parentElement).values(),
      ...kind.map((one) => kind.filter((other) => alike(one, other))),
    ]);
    const grids = nines.filter((nine) => nine.length === 9).map(asGrid).filter((grid) => grid !== undefined);
    const widest = Math.max(...grids.map((grid) => box(grid[4]).width));
    return grids.findLast((grid) => box(grid[4]).width > widest * 0.6 && grid.every((it) => alike(it, grid[4])));
  }

  /** The elements first taken for the cells, which a mark may resize or fill. @type {Element[] | undefined} */
  let knownCells;

  /** @param {Element[]} shown */
  function cellsInView(shown) {
    if (!knownCells?.every((cell) => cell.isConnected)) knownCells = findCells(shown);
    if (!knownCells?.every(shows)) return [];
    const [top, bottom] = [box(knownCells[0]).top - 8, box(knownCells[8]).bottom + 8];
    if (top < 0 || bottom > innerHeight) {
      knownCells[4].scrollIntoView({ block: "center", behavior: "instant" });
    }
    return knownCells;
  }

  /** The text that a style sheet adds. @param {Element} element @param {string} part */
  const generated = (element, part) => getComputedStyle(element, part).content.match(/^"(.*)"$/)?.[1] ?? "";

  /** Each block's text, with that of its inline parts. @param {Element[]} elements */
  function lines(elements) {
    /** @param {Element} element @returns {Element} */
    const block = (element) => (getComputedStyle(element).display.startsWith("inline") && !element.matches(BUTTONS)
      && element.parentElement ? block(element.parentElement) : element);
    const shown = new Set(elements);
    /** @param {Node} node @param {Element} owner @returns {string} */
    function text(node, owner) {
      if (node instanceof Text) return node.data.replace(/\s+/g, " ");
      if (node instanceof HTMLBRElement) return "\n";
      if (!(node instanceof Element) || !shown.has(node) || block(node) !== owner) return " ";
      if (node instanceof HTMLInputElement) return node.readOnly || node.disabled ? node.value : "";
      return [generated(node, "::before"), ...[...node.childNodes].map((it) => text(it, owner)), generated(node, "::after")].join("");
    }
    return elements.filter((it) => block(it) === it).flatMap((it) => text(it, it).split("\n"));
  }

  /** What a click in the middle of an element would reach. @param {Element} element */
  function hit(element) {
    const { x, y, width, height } = box(element);
    return document.elementFromPoint(x + width / 2, y + height / 2) ?? element;
  }

  /** @param {Element} control */
  const isUsable = (control) => !control.matches(":disabled") && control.contains(hit(control));
  /** A cell that takes no clicks lets them through to the board. @param {Element} cell */
  const isCovered = (cell) => !cell.contains(hit(cell)) && !hit(cell).contains(cell);

  page.tttDocument = {
    read() {
      const shown = [...document.querySelectorAll("body, body *")].filter((it) => it === document.body || shows(it));
      const cells = cellsInView(shown);
      const others = shown.filter((it) => !cells.some((cell) => cell.contains(it)));
      const controls = others.filter((it) => !it.contains(cells[4] ?? null) && it !== document.body && isUsable(it));
      const isButton = (/** @type {any} */ it) => (it.matches(BUTTONS) || clickable.has(it) || it.onclick)
        && !it.matches("canvas, [href^=http], [type=checkbox], [type=radio]");
      const label = (/** @type {any} */ it) => String(it.innerText || it.value || it.ariaLabel || it.id);
      const hasCanvas = others.some((it) => it.matches("canvas"));
      // A canvas may say for a screen reader what it draws.
      const spoken = hasCanvas ? [...document.querySelectorAll("[role=status], [aria-live]")] : [];
      const framed = others.flatMap((/** @type {any} */ it) => it.contentDocument?.defaultView.tttDocument?.read() ?? []);
      const all = [...lines(others), ...spoken.map((it) => it.textContent ?? ""), ...drawn, ...framed.flatMap((it) => it.lines)];
      return {
        title: document.title,
        cells: cells.length ? cells.map(inside) : null,
        cellTexts: cells.map((cell) => [generated(cell, "::before"), cell.textContent, generated(cell, "::after")].join("").trim().toWellFormed()),
        isCovered: cells.some(isCovered),
        hidesCells: !cells.length && Boolean(knownCells?.every((cell) => !shows(cell))),
        lines: all.map((line) => line.replace(/\s+/g, " ").trim().toWellFormed()).filter(Boolean).slice(0, MOST_LINES),
        fields: controls.filter((it) => it.matches(FIELDS)).map(inside),
        tickBoxes: controls.filter((it) => it.matches("[type=radio]:not(:checked)")
          && !document.querySelector("[type=radio]:checked")).map(inside),
        buttons: controls.filter(isButton).map((it) => [inside(it), label(it)]),
        pictures: others.filter((it) => it.matches("img, svg, video, i:empty"))
          .map((it) => `${it.getAttribute("src")} ${it.getAttribute("class")}`),
        hasCanvas: hasCanvas || framed.length > 0,
        hasChoices: controls.some((it) => it.matches("select, input") && !it.matches(BUTTONS)),
      };
    },
    /** Scrolls to a height that is out of view, and says where it then is. @param {number} y */
    reach(y) {
      const before = scrollY;
      scrollBy({ top: y - innerHeight / 2, behavior: "instant" });
      return Math.round(y - (scrollY - before));
    },
  };
})();
