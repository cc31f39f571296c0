"""Catch Me If You Can: press a button before it gets away."""

# Without this, Python would try to evaluate the type tk.Event[tk.Button], and fail.
from __future__ import annotations

import random
import tkinter as tk

WIDTH = 54
HEIGHT = 23
# How long a button waits after the pointer has entered it, in milliseconds.
DODGE = 150
CATCHES_FOR_ANOTHER = 3


class Runner(tk.Button):
    """A button that runs away. Each one has a timer and a count of its own."""

    def __init__(self, window: tk.Tk, number: int) -> None:
        super().__init__(window, text=str(number))
        self.window = window
        self.number = number
        self.catches = 0
        self.timer: str | None = None
        self.place(x=10, y=10, width=WIDTH, height=HEIGHT)
        self.bind("<Enter>", self.on_enter)
        # A `command` would wait for the release, and Space would call it too.
        self.bind("<ButtonPress-1>", self.on_press)

    def on_enter(self, _event: tk.Event[tk.Button]) -> None:
        if self.timer is None:
            self.timer = self.after(DODGE, self.jump)

    def on_press(self, _event: tk.Event[tk.Button]) -> None:
        self.jump()
        self.catches += 1
        # Each button reaches this count once, and it is the newest one then.
        if self.catches == CATCHES_FOR_ANOTHER:
            Runner(self.window, self.number + 1)

    def jump(self) -> None:
        # After a catch, the timer that the pointer started must not move the button again.
        if self.timer is not None:
            self.after_cancel(self.timer)
            self.timer = None
        # The corner must leave room for the rest of the button.
        x = random.randint(0, max(self.window.winfo_width() - WIDTH, 0))
        y = random.randint(0, max(self.window.winfo_height() - HEIGHT, 0))
        self.place(x=x, y=y)
        self.window.title(f"X: {x} Y: {y}")


def main() -> None:
    window = tk.Tk()
    window.title("Catch Me If You Can")
    window.geometry("640x480")
    Runner(window, 1)
    window.mainloop()


if __name__ == "__main__":
    main()
