"""Tells the grader what tkinter's windows hold. It asks Tcl, which also knows the message boxes."""

import os
import threading
import time
import tkinter
from collections.abc import Callable, Iterator
from typing import Any

FOLDER = os.environ["TTT_PROBE"]
KINDS = {"Button": "button", "Entry": "field", "Radiobutton": "tick", "Checkbutton": "tick"}

roots: list[tkinter.Tk] = []
entries: dict[str, Callable[[], object]] = {}


def line(kind: str, name: str, group: str, place: list[int], flags: str, picture: str, text: str) -> str:
    return "\t".join([kind, name, group, *map(str, place), flags, picture, *text.splitlines()]) + "\n"


def ask(root: tkinter.Tk, *words: object) -> str:
    """Gives Tcl's answer, or nothing if the widget has no such option."""
    try:
        return root.tk.eval(tkinter._join(words))  # type: ignore[attr-defined]
    except tkinter.TclError:
        return ""


def menu(root: tkinter.Tk, path: str) -> Iterator[str]:
    last = ask(root, path, "index", "end")
    for index in range(int(last) + 1 if last.isdigit() else 0):
        if ask(root, path, "type", index) in ("command", "radiobutton"):
            name = f"{id(root)}{path}/{index}"
            entries[name] = lambda at=index: ask(root, "after", "idle", [path, "invoke", at])  # type: ignore[misc]
            yield line("menu", name, "", [0] * 4, "", "", ask(root, path, "entrycget", index, "-label"))


def canvas(root: tkinter.Tk, path: str, left: int, top: int) -> Iterator[str]:
    left -= int(float(ask(root, path, "canvasx", 0)))
    top -= int(float(ask(root, path, "canvasy", 0)))
    for item in ask(root, path, "find", "all").split():
        shape, box = ask(root, path, "type", item), ask(root, path, "bbox", item).split()
        if shape in ("text", "image") and box:
            x, y, right, bottom = map(int, box)
            text, picture = (ask(root, path, "itemcget", item, it) for it in ("-text", "-image"))
            kind = "button" if ask(root, path, "bind", item) else "plain"
            yield line(kind, f"{path}/{item}", shape, [left + x, top + y, right - x, bottom - y], "", picture, text)


def widget(root: tkinter.Tk, path: str, windows: list[str]) -> Iterator[str]:
    """Describes a widget and those in it, and adds each window among them to `windows`."""
    group = ask(root, "winfo", "class", path)
    if group == "Menu":
        yield from menu(root, path)
    elif ask(root, "winfo", "viewable", path) == "1":
        place = [int(ask(root, "winfo", it, path)) for it in ("rootx", "rooty", "width", "height")]
        text, picture, state = (ask(root, path, "cget", it) for it in ("-text", "-image", "-state"))
        is_clickable = "Button" in ask(root, "bind", path) and group != "Canvas"
        kind = KINDS.get(group.removeprefix("T"), "button" if is_clickable else "plain")
        flags = "d" if state in ("disabled", "readonly") else ""
        if ask(root, "winfo", "toplevel", path) == path:
            kind, text = "window", ask(root, "wm", "title", path)
            flags = "m" if ask(root, "grab", "status", path) != "none" else ""
        elif kind == "field" or group == "Text":
            text = ask(root, path, "get", *(["1.0", "end"] if group == "Text" else []))
        yield line(kind, f"{id(root)}{path}", group, place, flags, picture, text)
        if group == "Canvas":
            yield from canvas(root, path, place[0], place[1])
    for child in root.tk.splitlist(ask(root, "winfo", "children", path)):
        if ask(root, "winfo", "toplevel", child) == child and ask(root, "winfo", "class", child) != "Menu":
            windows.append(child)
        elif "#" not in child:  # Tk keeps a copy of each menu bar under such a name.
            yield from widget(root, child, windows)


def answer() -> None:
    lines: list[str] = []
    for root in roots:
        windows = ["."]
        for window in windows:
            lines += widget(root, window, windows)
    with open(FOLDER + "/answer", "w", encoding="utf-8", errors="replace") as file:
        file.writelines([*lines, "end\n"])


def on_request(pipe: int, _: int) -> None:
    for name in os.read(pipe, 1 << 16).decode().split("\n"):
        entries.get(name, lambda: None)()
    answer()


def after_answering(block: Callable[..., Any]) -> Callable[..., Any]:
    """A program that shows its result and then sleeps could not be asked until it was too late."""

    def call(*arguments: object, **options: object) -> Any:
        if threading.current_thread() is threading.main_thread():
            answer()
        return block(*arguments, **options)

    return call


start_root = tkinter.Tk.__init__


def start(root: tkinter.Tk, *arguments: Any, **options: Any) -> None:
    start_root(root, *arguments, **options)
    # All of a thread's roots share one loop of events.
    if not roots:
        root.tk.createfilehandler(os.open(FOLDER + "/ask", os.O_RDONLY), tkinter.READABLE, on_request)
    roots.append(root)


tkinter.Tk.__init__ = start  # type: ignore[assignment]
time.sleep = after_answering(time.sleep)
