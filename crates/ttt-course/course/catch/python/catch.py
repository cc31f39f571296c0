"""Catch Me If You Can. README.md says what it must do, and the steps below where to begin."""

# Without this, Python would try to evaluate the type tk.Event[tk.Button], and fail.
from __future__ import annotations

import tkinter as tk


class Runner(tk.Button):
    """A button that runs away."""

    def __init__(self, window: tk.Tk, number: int) -> None:
        super().__init__(window, text=str(number))
        self.window = window
        self.bind("<Enter>", self.on_enter)
        # Step 1: a button shows only once it has a place, so give it one with self.place.

    def on_enter(self, _event: tk.Event[tk.Button]) -> None:
        """Step 2: start a timer that calls jump."""

    def jump(self) -> None:
        """Step 3: move the button to a random place inside the window."""


def main() -> None:
    window = tk.Tk()
    window.title("Catch Me If You Can")
    window.geometry("640x480")
    Runner(window, 1)
    window.mainloop()


if __name__ == "__main__":
    main()
