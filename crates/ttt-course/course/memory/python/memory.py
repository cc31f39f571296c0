"""Memory in a window. README.md says what it must do, and the steps below where to begin."""

import tkinter as tk
from functools import partial

FACES = "ABCDEFGH"
COLUMNS = 4


class Table(tk.Tk):
    def __init__(self) -> None:
        super().__init__()
        self.title("Memory")

        # Step 1: keep the sixteen faces in a list, with each of FACES twice.

        # Step 2: make a button for each of the sixteen cards in a loop, and keep them in a list.
        self.make_button(0)

    def make_button(self, card: int) -> tk.Button:
        button = tk.Button(self, width=2, font=("Arial", 44), command=partial(self.on_press, card))
        button.grid(row=card // COLUMNS, column=card % COLUMNS, padx=4, pady=4)
        return button

    def on_press(self, card: int) -> None:
        # Step 3: show this card's face, as the text of its button.
        print(f"Card {card} was pressed.")


if __name__ == "__main__":
    Table().mainloop()
