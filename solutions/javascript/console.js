// Tic-tac-toe at a prompt, for two players.

"use strict";

const readline = require("node:readline");

const LINES = [
  [0, 1, 2], [3, 4, 5], [6, 7, 8], // rows
  [0, 3, 6], [1, 4, 7], [2, 5, 8], // columns
  [0, 4, 8], [2, 4, 6], // diagonals
];
const KEY = ["0", "1", "2", "3", "4", "5", "6", "7", "8"];
const EMPTY = ".";

/** A player's mistake, after which the same player tries again. */
class MoveError extends Error {}

class NotANumberError extends MoveError {
  constructor() {
    super("That is not a number.");
  }
}

class OffBoardError extends MoveError {
  constructor() {
    super("That is off the board: choose from 0 to 8.");
  }
}

class CellTakenError extends MoveError {
  /** @param {number} cell */
  constructor(cell) {
    super(`Cell ${cell} is already taken.`);
  }
}

/** The rules, which neither read nor print. */
class Game {
  /** @type {string[]} */
  cells = Array(9).fill(EMPTY);

  /** @param {number} cell */
  play(cell) {
    if (cell < 0 || cell >= this.cells.length) {
      throw new OffBoardError();
    }
    if (this.cells[cell] !== EMPTY) {
      throw new CellTakenError(cell);
    }
    this.cells[cell] = this.turn();
  }

  /** Counting the marks means that a refused move cannot pass the turn. */
  turn() {
    const marks = this.cells.filter((mark) => mark !== EMPTY);
    return marks.length % 2 === 0 ? "X" : "O";
  }

  /** The mark that holds a line, or EMPTY if neither does. */
  winner() {
    for (const line of LINES) {
      const [first, second, third] = line.map((cell) => this.cells[cell]);
      if (first !== EMPTY && first === second && second === third) {
        return first;
      }
    }
    return EMPTY;
  }

  isOver() {
    return this.winner() !== EMPTY || !this.cells.includes(EMPTY);
  }

  /** A full board is not always a draw, because the ninth move can win. */
  result() {
    return this.winner() === EMPTY ? "It is a draw." : `${this.winner()} wins.`;
  }
}

/**
 * @param {string} line
 * @returns {number}
 */
function parseNumber(line) {
  // A sign or none, and then digits. Number alone would take an empty line for 0.
  if (!/^[+-]?[0-9]+$/.test(line.trim())) {
    throw new NotANumberError();
  }
  return Number(line);
}

/**
 * Makes the move that was typed. A player's mistakes are caught here, and main gets the rest.
 * @param {Game} game
 * @param {string} line
 * @returns {string} Why the move was refused, or "" if it was made.
 */
function tryMove(game, line) {
  try {
    game.play(parseNumber(line));
    return "";
  } catch (error) {
    if (error instanceof MoveError) {
      return error.message;
    }
    throw error;
  }
}

/** @param {string[]} cells */
function printGrid(cells) {
  const rows = [0, 3, 6].map((n) => ` ${cells[n]} | ${cells[n + 1]} | ${cells[n + 2]} `);
  console.log(`${rows.join("\n---+---+---\n")}\n`);
}

/** @param {Game} game */
function drawScreen(game) {
  // This does nothing when the output is going to a file or a pipe.
  console.clear();
  console.log("Key");
  printGrid(KEY);
  printGrid(game.cells);
}

/**
 * @param {Game} game
 * @param {string} complaint
 */
function askForMove(game, complaint) {
  drawScreen(game);
  // Printed as soon as the mistake was made, this would have been cleared away unread.
  if (complaint !== "") {
    console.log(complaint);
  }
  process.stdout.write(`${game.turn()}'s turn.\nEnter your move: `);
}

/** @param {AsyncIterable<string>} input The lines that the players type. */
async function playGame(input) {
  const game = new Game();
  askForMove(game, "");
  for await (const line of input) {
    const complaint = tryMove(game, line);
    if (game.isOver()) {
      drawScreen(game);
      console.log(game.result());
      return;
    }
    askForMove(game, complaint);
  }
  console.log("\nThe input ended before the game did.");
}

async function main() {
  const input = readline.createInterface({ input: process.stdin });
  try {
    await playGame(input);
  } catch (cause) {
    console.error(`Unknown Error: ${cause}`);
    process.exitCode = 1;
  } finally {
    // Node keeps running for as long as the input is open.
    input.close();
  }
}

main();
