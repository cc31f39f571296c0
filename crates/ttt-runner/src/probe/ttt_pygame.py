"""Tells the grader what text pygame renders. All else in its window is known only by its pixels."""

import os
import threading
import time
from typing import Any

import pygame  # type: ignore[import-not-found]

FOLDER = os.environ["TTT_PROBE"]

drawn: dict[str, None] = {}
get_events = pygame.event.get


class Font(pygame.font.Font):  # type: ignore[misc]
    def render(self, text: object, *arguments: object, **options: object) -> Any:
        drawn[" ".join(str(text).split())] = None
        return super().render(text, *arguments, **options)


def wait_for_events(*arguments: object, **options: object) -> Any:
    """Many loops never sleep, and the grader could then not tell when they have caught up."""
    time.sleep(0.002)
    return get_events(*arguments, **options)


def serve() -> None:
    with open(FOLDER + "/ask") as requests:
        for _ in requests:
            things = [("window", ""), ("canvas", ""), *(("drawn", text) for text in list(drawn))]
            drawn.clear()
            with open(FOLDER + "/answer", "w", encoding="utf-8", errors="replace") as file:
                file.writelines(f"{kind}\t\t\t0\t0\t0\t0\t\t\t{text}\n" for kind, text in things)
                file.write("end\n")


pygame.font.Font = pygame.sysfont.Font = Font
pygame.event.get = wait_for_events
threading.Thread(target=serve, daemon=True).start()
