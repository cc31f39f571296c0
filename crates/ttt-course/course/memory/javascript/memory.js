// Memory in a web page. README.md says what it must do, and the steps below where to begin.

"use strict";

const FACES = [..."ABCDEFGH"];
const board = /** @type {HTMLElement} */ (document.getElementById("board"));

// Step 1: keep the sixteen faces in an array, with each of FACES twice.

/** @param {number} card */
function onPress(card) {
  // Step 3: show this card's face, as the textContent of its button.
  console.log(`Card ${card} was pressed. Its face is one of ${FACES}.`);
}

/** @param {number} card */
function makeButton(card) {
  const button = document.createElement("button");
  button.addEventListener("click", () => onPress(card));
  return board.appendChild(button);
}

// Step 2: make a button for each of the sixteen cards in a loop, and keep them in an array.
makeButton(0);
