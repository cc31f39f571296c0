"""Memory in a window, for two players."""

from __future__ import annotations

import random
import tkinter as tk
from functools import partial

FACES = "ABCDEFGH"
COLUMNS = 4
# How long two cards that differ stay up, in milliseconds.
PEEK = 1000


class Game:
    """The rules, which know nothing of the window."""

    def __init__(self) -> None:
        self.faces = list(FACES * 2)
        random.shuffle(self.faces)
        self.matched: set[int] = set()
        # These are the cards that have been turned in this turn.
        self.turned: list[int] = []
        self.scores = [0, 0]
        self.player = 0

    def is_up(self, card: int) -> bool:
        return card in self.matched or card in self.turned

    def has_mismatch(self) -> bool:
        # A pair leaves the list at once, so two cards in it must differ.
        return len(self.turned) == 2

    def can_turn(self, card: int) -> bool:
        return not self.is_up(card) and not self.has_mismatch()

    def turn(self, card: int) -> None:
        self.turned.append(card)
        if len(self.turned) == 2 and self.faces[self.turned[0]] == self.faces[card]:
            self.matched.update(self.turned)
            self.turned.clear()
            self.scores[self.player] += 1

    def cover(self) -> None:
        self.turned.clear()
        self.player = 1 - self.player

    def is_over(self) -> bool:
        return len(self.matched) == len(self.faces)

    def result(self) -> str:
        first, second = self.scores
        if first == second:
            return "It is a tie."
        return "Player 1 wins." if first > second else "Player 2 wins."


class Table(tk.Tk):
    """Shows a game, and turns presses of the cards into moves."""

    def __init__(self) -> None:
        super().__init__()
        self.title("Memory")
        self.game = Game()
        self.timer: str | None = None

        self.labels = [tk.Label(self), tk.Label(self)]
        for player, label in enumerate(self.labels):
            label.grid(row=0, column=2 * player, columnspan=2)
        self.buttons = []
        for card in range(len(self.game.faces)):
            # `partial` gives the one handler the number of this card.
            button = tk.Button(self, width=2, font=("Arial", 44), command=partial(self.on_press, card))
            button.grid(row=1 + card // COLUMNS, column=card % COLUMNS, padx=4, pady=4)
            self.buttons.append(button)
        tk.Button(self, text="New game", command=self.new_game).grid(columnspan=COLUMNS, pady=4)
        self.draw()

    def new_game(self) -> None:
        # The old game's timer would cover the first cards of the new one.
        if self.timer is not None:
            self.after_cancel(self.timer)
        self.game = Game()
        self.draw()

    def on_press(self, card: int) -> None:
        if not self.game.can_turn(card):
            return
        self.game.turn(card)
        self.draw()
        if self.game.has_mismatch():
            self.timer = self.after(PEEK, self.on_timer)
        elif self.game.is_over():
            self.show_result()

    def on_timer(self) -> None:
        self.game.cover()
        self.draw()

    def draw(self) -> None:
        for card, button in enumerate(self.buttons):
            button.config(text=self.game.faces[card] if self.game.is_up(card) else "")
        for player, label in enumerate(self.labels):
            style = "underline" if player == self.game.player else "normal"
            label.config(text=f"Player {player + 1}: {self.game.scores[player]}", font=("Arial", 16, style))

    def show_result(self) -> None:
        window = tk.Toplevel(self)
        window.title("Game over")

        def play_again() -> None:
            window.destroy()
            self.new_game()

        tk.Label(window, text=self.game.result(), font=("Arial", 20)).pack(padx=40, pady=20)
        tk.Button(window, text="Play again", command=play_again).pack(pady=10)
        # The cards take no presses while this window is open.
        window.wait_visibility()
        window.grab_set()


if __name__ == "__main__":
    Table().mainloop()
