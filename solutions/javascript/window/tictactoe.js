// Tic-tac-toe in a web page, for two players.

"use strict";

const LINES = [
  [0, 1, 2], [3, 4, 5], [6, 7, 8], // rows
  [0, 3, 6], [1, 4, 7], [2, 5, 8], // columns
  [0, 4, 8], [2, 4, 6], // diagonals
];
const EMPTY = "";
const LEFT_BUTTON = 0;

/** The rules, which know nothing of the page. */
class Game {
  /** @type {string[]} */
  cells = Array(9).fill(EMPTY);

  /**
   * Marks a cell, if that is a legal move.
   * @param {number} cell
   */
  play(cell) {
    if (this.cells[cell] === EMPTY && this.winner() === EMPTY) {
      this.cells[cell] = this.turn();
    }
  }

  /** Counting the marks means that a press which makes none cannot pass the turn. */
  turn() {
    const marks = this.cells.filter((mark) => mark !== EMPTY);
    return marks.length % 2 === 0 ? "X" : "O";
  }

  /** The mark that holds a line, or EMPTY if neither does. */
  winner() {
    const winningLine = LINES.find((line) => this.isComplete(line));
    return winningLine ? this.cells[winningLine[0]] : EMPTY;
  }

  /**
   * Asks about every line through the cell, because one move can complete two.
   * @param {number} cell
   */
  isWinning(cell) {
    return LINES.some((line) => line.includes(cell) && this.isComplete(line));
  }

  /**
   * Three empty cells are equal too, so the first must hold a mark.
   * @param {number[]} line
   */
  isComplete(line) {
    const [first, second, third] = line.map((cell) => this.cells[cell]);
    return first !== EMPTY && first === second && second === third;
  }

  /** Whose turn it is, or the result. Wins come first, because the ninth move can be one. */
  status() {
    if (this.winner() !== EMPTY) {
      return `${this.winner()} wins.`;
    }
    return this.cells.includes(EMPTY) ? `${this.turn()}'s turn.` : "It is a draw.";
  }
}

const game = new Game();
const buttons = Array.from(document.querySelectorAll("button"));
const statusLine = /** @type {HTMLElement} */ (document.getElementById("status"));

/** The browser shows nothing until the script returns, so these changes cannot flicker. */
function draw() {
  for (const [cell, button] of buttons.entries()) {
    const mark = game.cells[cell];
    button.textContent = mark;
    button.classList.toggle("winning", game.isWinning(cell));
    // Without a label, a screen reader could not tell one empty button from another.
    button.setAttribute("aria-label", `Cell ${cell}: ${mark || "empty"}`);
  }
  statusLine.textContent = game.status();
}

/**
 * @param {MouseEvent} event
 * @param {number} cell
 */
function onPress(event, cell) {
  if (event.button === LEFT_BUTTON) {
    game.play(cell);
    draw();
  }
}

for (const [cell, button] of buttons.entries()) {
  button.addEventListener("mousedown", (event) => onPress(event, cell));
  // The keyboard sends only a click. The mouse's own click comes too late to change anything.
  button.addEventListener("click", (event) => onPress(event, cell));
}
draw();
