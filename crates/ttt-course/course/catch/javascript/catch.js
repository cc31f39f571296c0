// Catch Me If You Can. README.md says what it must do, and the steps below where to begin.

"use strict";

/** A button that runs away. */
class Runner {
  button = document.createElement("button");

  /** @param {number} number */
  constructor(number) {
    this.button.textContent = String(number);
    this.button.addEventListener("mouseenter", () => this.onEnter());
  }

  appear() {
    // Step 1: add this.button to document.body.
  }

  onEnter() {
    // Step 2: start a timer that calls jump.
  }

  jump() {
    // Step 3: move the button to a random place inside the window.
  }
}

new Runner(1).appear();
