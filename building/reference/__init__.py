"""Writes docs/reference/ from the code: python -m building.reference

Each module here that has a function `page` makes the page of its own name.
"""

from importlib import import_module
from pkgutil import iter_modules

from building.stamps import ROOT

FOLDER = ROOT / "docs/reference"
COMMAND = "python -m building.reference"
NOTE = f"*This page is generated from the code. To update it, change the code and run `{COMMAND}`.*"


def names() -> list[str]:
    modules = [module.name for module in iter_modules(__path__) if module.name != "__main__"]
    return [name for name in modules if hasattr(import_module(f"{__name__}.{name}"), "page")]


def text_of(name: str) -> str:
    title, _, rest = import_module(f"{__name__}.{name}").page().partition("\n")
    return f"{title}\n\n{NOTE}\n\n{rest.strip()}\n"
