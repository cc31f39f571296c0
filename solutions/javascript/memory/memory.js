// Memory in a web page, for two players.

"use strict";

const FACES = [..."ABCDEFGH"];
/** How long two cards that differ stay up, in milliseconds. */
const PEEK = 1000;

/** The rules, which know nothing of the page. */
class Game {
  faces = [...FACES, ...FACES];
  /** @type {number[]} */
  matched = [];
  /** The cards that have been turned in this turn. @type {number[]} */
  turned = [];
  scores = [0, 0];
  player = 0;

  constructor() {
    // Each card is swapped with one at or before it, so every order is as likely as any other.
    for (let last = 1; last < this.faces.length; last++) {
      const other = Math.floor(Math.random() * (last + 1));
      [this.faces[last], this.faces[other]] = [this.faces[other], this.faces[last]];
    }
  }

  /** @param {number} card */
  isUp(card) {
    return this.matched.includes(card) || this.turned.includes(card);
  }

  /** A pair leaves the list at once, so two cards in it must differ. */
  hasMismatch() {
    return this.turned.length === 2;
  }

  /** @param {number} card */
  canTurn(card) {
    return !this.isUp(card) && !this.hasMismatch();
  }

  /** @param {number} card */
  turn(card) {
    this.turned.push(card);
    if (this.turned.length === 2 && this.faces[this.turned[0]] === this.faces[card]) {
      this.matched.push(...this.turned);
      this.turned = [];
      this.scores[this.player] += 1;
    }
  }

  cover() {
    this.turned = [];
    this.player = 1 - this.player;
  }

  isOver() {
    return this.matched.length === this.faces.length;
  }

  result() {
    const [first, second] = this.scores;
    if (first === second) {
      return "It is a tie.";
    }
    return first > second ? "Player 1 wins." : "Player 2 wins.";
  }
}

const board = /** @type {HTMLElement} */ (document.getElementById("board"));
const result = /** @type {HTMLElement} */ (document.getElementById("result"));
const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));
const labels = Array.from(document.querySelectorAll(".score"));

let game = new Game();
let timer = 0;

const buttons = game.faces.map((_, card) => {
  const button = document.createElement("button");
  // The arrow function gives the one handler the number of this card.
  button.addEventListener("click", () => onPress(card));
  return board.appendChild(button);
});

function newGame() {
  // The old game's timer would cover the first cards of the new one.
  clearTimeout(timer);
  game = new Game();
  dialog.close();
  draw();
}

/** @param {number} card */
function onPress(card) {
  if (!game.canTurn(card)) {
    return;
  }
  game.turn(card);
  draw();
  if (game.hasMismatch()) {
    timer = setTimeout(onTimer, PEEK);
  } else if (game.isOver()) {
    result.textContent = game.result();
    dialog.showModal();
  }
}

function onTimer() {
  game.cover();
  draw();
}

function draw() {
  for (const [card, button] of buttons.entries()) {
    button.textContent = game.isUp(card) ? game.faces[card] : "";
    // Without a label, a screen reader could not tell one covered card from another.
    button.ariaLabel = `Card ${card}: ${button.textContent || "covered"}`;
  }
  for (const [player, label] of labels.entries()) {
    label.textContent = `Player ${player + 1}: ${game.scores[player]}`;
    label.classList.toggle("to-move", player === game.player);
  }
}

for (const button of document.querySelectorAll(".new-game")) {
  button.addEventListener("click", newGame);
}
draw();
