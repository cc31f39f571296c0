"""Tic-tac-toe in a window. README.md says what it must do, and the steps below where to begin."""

# Without this, Python would try to evaluate the type tk.Event[tk.Canvas], and fail.
from __future__ import annotations

import tkinter as tk


class Board(tk.Canvas):
    def __init__(self, window: tk.Tk) -> None:
        super().__init__(window, width=540, height=540, bg="white", highlightthickness=0)
        self.bind("<ButtonPress-1>", self.on_press)
        # Tk sends <Configure> when the canvas first appears, and after every resize.
        self.bind("<Configure>", lambda _event: self.draw())

        # Step 3: keep the nine cells in an attribute.

    def draw(self) -> None:
        # A canvas keeps all that was ever drawn on it, so begin by emptying it.
        self.delete("all")

        # Step 2: replace this line with the four of the grid.
        width, height = self.winfo_width(), self.winfo_height()
        margin = min(width, height) / 10
        self.create_line(margin, height / 2, width - margin, height / 2, fill="black", width=4)

    def on_press(self, event: tk.Event[tk.Canvas]) -> None:
        # Step 4: mark the cell under event.x and event.y, before the board is drawn again.
        self.draw()


def main() -> None:
    window = tk.Tk()
    # Step 1: give the window its title.
    window.title("Untitled")
    Board(window).pack(fill="both", expand=True)
    window.mainloop()


if __name__ == "__main__":
    main()
