// Tic-tac-toe in a web page. README.md says what it must do, and the steps where to begin.
// The first three steps are in index.html and style.css.

"use strict";

const buttons = Array.from(document.querySelectorAll("button"));

// Step 4: keep the nine cells in an array.

/**
 * @param {MouseEvent} event
 * @param {number} cell
 */
function onPress(event, cell) {
  // Step 5: mark the cell, and show the mark as the textContent of its button.
  console.log(`Mouse button ${event.button} went down in cell ${cell}.`);
}

for (const [cell, button] of buttons.entries()) {
  button.addEventListener("mousedown", (event) => onPress(event, cell));
}
