"""Lets tkinter take what only its Windows version knows: icons, colours and window states."""

import tkinter
from collections.abc import Callable

COLOURS = {"SystemButtonFace": "#f0f0f0", "SystemButtonText": "black", "SystemWindow": "white"}


def forgiving(method: Callable[..., object]) -> Callable[..., object]:
    def call(*arguments: object, **options: object) -> object:
        try:
            return method(*arguments, **options)
        except tkinter.TclError:
            return None

    return call


def with_colours(method: Callable[..., tuple[object, ...]]) -> Callable[..., object]:
    def call(*arguments: object, **options: object) -> object:
        words = method(*arguments, **options)
        return tuple(COLOURS.get(word, word) if isinstance(word, str) else word for word in words)

    return call


for name in ["iconbitmap", "state", "attributes"]:
    for alias in [name, "wm_" + name]:
        setattr(tkinter.Wm, alias, forgiving(getattr(tkinter.Wm, alias)))
tkinter.Misc._options = with_colours(tkinter.Misc._options)  # type: ignore[attr-defined]
