"""Tic-tac-toe in a window, for two players."""

# Without this, Python would try to evaluate the type tk.Event[tk.Canvas], and fail.
from __future__ import annotations

import tkinter as tk
from typing import NamedTuple

ROWS = [(0, 1, 2), (3, 4, 5), (6, 7, 8)]
COLUMNS = [(0, 3, 6), (1, 4, 7), (2, 5, 8)]
DIAGONALS = [(0, 4, 8), (2, 4, 6)]
LINES = ROWS + COLUMNS + DIAGONALS

EMPTY = ""


class Game:
    """The rules, which know nothing of the window."""

    def __init__(self) -> None:
        self.cells = [EMPTY] * 9

    def play(self, cell: int) -> None:
        """Marks a cell, if that is a legal move."""
        if self.cells[cell] == EMPTY and not self.is_won():
            self.cells[cell] = self.turn()

    def turn(self) -> str:
        # Counting the marks means that a press which makes none cannot pass the turn.
        return "X" if self.cells.count("X") == self.cells.count("O") else "O"

    def is_won(self) -> bool:
        return any(self.is_complete(line) for line in LINES)

    def is_winning(self, cell: int) -> bool:
        # Every line through the cell counts, because one move can complete two.
        return any(cell in line and self.is_complete(line) for line in LINES)

    def is_complete(self, line: tuple[int, int, int]) -> bool:
        first, second, third = (self.cells[cell] for cell in line)
        # Three empty cells are equal too, so the first must hold a mark.
        return first != EMPTY and first == second == third


class Rect(NamedTuple):
    """A rectangle in pixels, with its sides in the order that a canvas takes them."""

    left: float
    top: float
    right: float
    bottom: float

    def width(self) -> float:
        return self.right - self.left

    def contains(self, x: float, y: float) -> bool:
        return self.left <= x < self.right and self.top <= y < self.bottom

    def shrink(self, by: float) -> Rect:
        return Rect(self.left + by, self.top + by, self.right - by, self.bottom - by)


class Board(tk.Canvas):
    """Shows a game, and turns presses of the mouse into moves."""

    def __init__(self, window: tk.Tk) -> None:
        super().__init__(window, width=540, height=540, bg="white", highlightthickness=0)
        self.game = Game()
        self.bind("<ButtonPress-1>", self.on_press)
        # Tk sends <Configure> when the canvas first appears, and after every resize.
        self.bind("<Configure>", lambda _event: self.draw())

    def cell_rect(self, cell: int) -> Rect:
        """Where a cell is. Cells count row by row, and only this method places them."""
        width, height = self.winfo_width(), self.winfo_height()
        # Three cells take nine tenths of the window, and the rest is the margin.
        side = min(width, height) * 0.3
        row, column = divmod(cell, 3)
        left = (width - 3 * side) / 2 + column * side
        top = (height - 3 * side) / 2 + row * side
        return Rect(left, top, left + side, top + side)

    def on_press(self, event: tk.Event[tk.Canvas]) -> None:
        for cell in range(9):
            if self.cell_rect(cell).contains(event.x, event.y):
                self.game.play(cell)
                self.draw()
                return

    def draw(self) -> None:
        # Tk shows nothing until this method returns, so starting afresh cannot flicker.
        self.delete("all")
        self.draw_grid()
        for cell in range(9):
            self.draw_mark(cell)

    def draw_grid(self) -> None:
        # The four lines are the sides of the middle cell, drawn out to the edges.
        first, middle, last = self.cell_rect(0), self.cell_rect(4), self.cell_rect(8)
        thickness = middle.width() * 0.025
        for x in (middle.left, middle.right):
            self.create_line(x, first.top, x, last.bottom, fill="black", width=thickness)
        for y in (middle.top, middle.bottom):
            self.create_line(first.left, y, last.right, y, fill="black", width=thickness)

    def draw_mark(self, cell: int) -> None:
        rect = self.cell_rect(cell)
        left, top, right, bottom = rect.shrink(rect.width() * 0.25)
        colour = "red" if self.game.is_winning(cell) else "black"
        thickness = rect.width() * 0.06
        if self.game.cells[cell] == "X":
            self.create_line(left, top, right, bottom, fill=colour, width=thickness)
            self.create_line(right, top, left, bottom, fill=colour, width=thickness)
        elif self.game.cells[cell] == "O":
            self.create_oval(left, top, right, bottom, outline=colour, width=thickness)


def main() -> None:
    window = tk.Tk()
    window.title("TicTacToe2345")
    Board(window).pack(fill="both", expand=True)
    window.mainloop()


if __name__ == "__main__":
    main()
