// Tic-tac-toe at a prompt. README.md says what it must do, and the steps below where to begin.

"use strict";

const readline = require("node:readline");

const KEY = ["0", "1", "2", "3", "4", "5", "6", "7", "8"];

/** @param {string[]} cells */
function printGrid(cells) {
  const rows = [0, 3, 6].map((n) => ` ${cells[n]} | ${cells[n + 1]} | ${cells[n + 2]} `);
  console.log(`${rows.join("\n---+---+---\n")}\n`);
}

function askForMove() {
  console.log("Key");
  printGrid(KEY);

  // Step 1: keep a board of nine dots, and print it under the key.

  // Unlike console.log, this does not end the line.
  process.stdout.write("Enter your move: ");
}

async function main() {
  const input = readline.createInterface({ input: process.stdin });
  askForMove();
  // This loop waits for each line that is typed, and ends when the input does.
  for await (const line of input) {
    // Step 2: turn the line into a number, and mark that cell.
    console.log(`You typed "${line}". The game is not written yet.`);

    // Step 3: instead of leaving the loop, ask again, for X and O in turn.
    break;
  }
  // Node keeps running for as long as the input is open.
  input.close();
}

main();
