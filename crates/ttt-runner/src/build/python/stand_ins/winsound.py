"""Stands in for the sounds of Windows, and plays none."""


def __getattr__(name: str) -> object:
    if name.startswith("_"):
        raise AttributeError(name)
    return 0 if name.isupper() else lambda *arguments, **options: None
