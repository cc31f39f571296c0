"""Python runs this before a program. It loads a toolkit's probe once the program has that toolkit."""

import sys
from importlib import import_module
from importlib.machinery import SourceFileLoader
from types import ModuleType

FOLLOWERS = {"tkinter": ["ttt_windows", "ttt_tkinter"], "pygame": ["ttt_pygame"]}

run_module = SourceFileLoader.exec_module


def exec_module(loader: SourceFileLoader, module: ModuleType) -> None:
    run_module(loader, module)
    for follower in FOLLOWERS.get(module.__name__, []):
        import_module(follower)


sys.dont_write_bytecode = True
SourceFileLoader.exec_module = exec_module  # type: ignore[assignment]
