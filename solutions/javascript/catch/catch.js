// Catch Me If You Can: press a button before it gets away.

"use strict";

/** How long a button waits after the pointer has entered it, in milliseconds. */
const DODGE = 150;
const CATCHES_FOR_ANOTHER = 3;

/** A button that runs away. Each one has a timer and a count of its own. */
class Runner {
  button = document.createElement("button");
  /** This is 0 while no timer is running. */
  timer = 0;
  catches = 0;

  /** @param {number} number */
  constructor(number) {
    this.number = number;
    this.button.textContent = String(number);
    this.button.addEventListener("mouseenter", () => this.onEnter());
    // A click would wait for the release, and Space and Enter would send one too.
    this.button.addEventListener("mousedown", () => this.onPress());
  }

  appear() {
    document.body.append(this.button);
  }

  onEnter() {
    if (this.timer === 0) {
      this.timer = setTimeout(() => this.jump(), DODGE);
    }
  }

  onPress() {
    this.jump();
    this.catches += 1;
    // Each button reaches this count once, and it is the newest one then.
    if (this.catches === CATCHES_FOR_ANOTHER) {
      new Runner(this.number + 1).appear();
    }
  }

  jump() {
    // After a catch, the timer that the pointer started must not move the button again.
    clearTimeout(this.timer);
    this.timer = 0;
    // The corner must leave room for the rest of the button.
    const x = Math.floor(Math.random() * (innerWidth - this.button.offsetWidth));
    const y = Math.floor(Math.random() * (innerHeight - this.button.offsetHeight));
    this.button.style.left = `${x}px`;
    this.button.style.top = `${y}px`;
    document.title = `X: ${x} Y: ${y}`;
  }
}

new Runner(1).appear();
