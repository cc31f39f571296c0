"""Stands in for a notebook's display, as far as beginners use it."""


def clear_output(wait: bool = False) -> None:
    print("\033[H\033[2J", end="")


def display(*things: object) -> None:
    print(*things, sep="\n")
