"""Builds the page from web/ into the package, and names its checks. Deno runs every tool, so Node is not needed."""

import json
import os
import tempfile
from contextlib import closing
from pathlib import Path

from building import packs
from building.running import run
from building.stamps import ROOT, Stamp

SOURCE = ROOT / "web"
PACKAGE = ROOT / "src/spieltisch"
BUILT = PACKAGE / "web"
CHECKERS = "--config=tests/deno.json"
"""They have a lock of their own: Deno installs all that a lock names, and a player needs none of them."""
WIRE_TYPES = SOURCE / "shared/openapi.d.ts"


def sources() -> list[Path]:
    """All that the built page depends on."""
    found = [Path(__file__).resolve(), *PACKAGE.glob("parts/texts/*.json"), *PACKAGE.glob("games/**/*.json")]
    for folder, subfolders, names in os.walk(SOURCE):
        subfolders[:] = [name for name in subfolders if name not in ("node_modules", "tests")]
        found += [Path(folder, name) for name in names]
    return sorted(found)


def stamp() -> Stamp:
    return Stamp(BUILT / "source.stamp", sources(), packs.names().values())


def build(deno: str) -> None:
    _run([deno, "install", "--frozen"])
    packs.MADE.mkdir(exist_ok=True)
    (packs.MADE / "names.json").write_text(json.dumps(packs.names()), encoding="utf-8")
    _run([deno, "run", "--allow-all", "npm:vite", "build"])
    packs.copy_to(packs.ASSETS)


def install_checkers(deno: str) -> None:
    _run([deno, "install", "--frozen"])
    _run([deno, "install", "--frozen", CHECKERS])


def checks(deno: str) -> dict[str, list[str]]:
    """Commands to run in `SOURCE`, after `install_checkers`."""
    return {
        "page lint": [*_checker(deno, "@biomejs/biome"), "ci", "--error-on-warnings"],
        "page types": _checker(deno, "typescript/tsc"),
        "page without a browser": [deno, "test", CHECKERS, "tests"],
    }


def wire_types(deno: str, description: object) -> str:
    """The TypeScript for an OpenAPI description, after `install_checkers`."""
    with tempfile.TemporaryDirectory() as folder:
        source, types = Path(folder, "openapi.json"), Path(folder, "openapi.d.ts")
        source.write_text(json.dumps(description), encoding="utf-8")
        _run([*_checker(deno, "openapi-typescript"), source.as_uri(), "--default-non-nullable=false", "-o", str(types)])
        return types.read_text(encoding="utf-8")


def renew_wire_types() -> None:
    from deno import find_deno_bin  # type: ignore[import-untyped]

    from spieltisch.server.app import create_app
    from spieltisch.server.settings import Settings
    from spieltisch.server.storage.database import open_database
    from spieltisch.server.storage.store import Store

    with tempfile.TemporaryDirectory() as folder, closing(Store(open_database(f"sqlite:///{folder}/none.db"))) as store:
        description = create_app(store, Settings()).openapi()
    install_checkers(find_deno_bin())
    WIRE_TYPES.write_text(wire_types(find_deno_bin(), description), encoding="utf-8", newline="\n")


def _checker(deno: str, package: str) -> list[str]:
    return [deno, "run", "--allow-all", CHECKERS, f"npm:{package}"]


def _run(command: list[str]) -> None:
    run(command, f"Building the page failed at `deno {' '.join(command[1:])}`, as shown above.")


if __name__ == "__main__":
    renew_wire_types()
