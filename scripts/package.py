"""Installs Spieltisch into `.venv`: interpreted at once, and compiled when the machine code is there.

The interpreted package lies in a folder of its own, behind site-packages on the path. The compiled one appears in
site-packages in one rename, so a process has all of one or all of the other, and a running server's new workers
find the compiled one. Both are copies: a compiled module beside its source would go on shadowing it after an edit.
"""

import os
import re
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from environment import (
    PINS,
    PYTHON,
    ROOT,
    TRIED_AGAIN,
    VENV,
    add_to_path,
    alone,
    c_compiler,
    get_deno,
    install_dependencies,
    install_push_libraries,
    make_venv,
    pip_install,
    say,
    site_packages,
)

from building import engine, packs, page
from building.stamps import Stamp, digest

INTERPRETED = VENV / "interpreted/spieltisch"
MACHINE_CODE = VENV / "machine-code"


def install() -> None:
    with alone("setup"):
        make_venv()
        with ThreadPoolExecutor() as beside:
            building_the_page, push = beside.submit(_build_page), beside.submit(install_push_libraries)
            install_dependencies()
            building_the_page.result()
            try:
                push.result()
            except SystemExit as failure:
                say(f"{failure} Without the push libraries, the server sends no notices. {TRIED_AGAIN}")
        _install_interpreted()
        add_machine_code()


def wants_packs() -> bool:
    return page.SOURCE.exists() and not all(packs.are_in(assets) for assets in _installed_assets())


def add_packs() -> None:
    """Makes the engine for browsers, and adds it to the installed package. A running server finds it there."""
    with alone("packing", while_waiting=""):
        if wants_packs():
            packs.build(get_deno(), str(PYTHON))
            with alone("setup", while_waiting=""):
                for assets in _installed_assets():
                    packs.copy_to(assets)


def wants_compiling() -> bool:
    return _may_compile() and not _compiled().exists()


def start_compiling(manner: str) -> "subprocess.Popen[bytes]":
    command = [str(PYTHON), str(ROOT / "scripts/compiling.py"), manner, str(os.getpid())]
    return subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)


def machine_code() -> Path:
    """The folder for that of today's source, whether or not it has been made."""
    tools = [pin for pin in PINS.read_text(encoding="utf-8").splitlines() if pin.startswith(("mypy=", "librt="))]
    return MACHINE_CODE / digest([ROOT / name for name in engine.build_inputs()], [*tools, str(c_compiler())])


def add_machine_code() -> None:
    """If it has been made, and from the source that is installed."""
    if wants_compiling() and machine_code().exists() and not _source_stamp().is_stale():
        draft = VENV / "draft"
        _remove(draft)
        shutil.copytree(INTERPRETED, draft)
        shutil.copytree(machine_code(), draft, dirs_exist_ok=True)
        draft.rename(_compiled())


def _build_page() -> None:
    if page.SOURCE.exists() and (stamp := page.stamp()).is_stale():
        say("Building the page ...")
        with stamp.renewing():
            page.build(get_deno())


def _install_interpreted() -> None:
    stamp = _source_stamp()
    if stamp.is_stale():
        say("Installing Spieltisch ...")
        with stamp.renewing():
            for folder in (_compiled(), INTERPRETED, *site_packages().glob("spieltisch-*.dist-info")):
                _remove(folder)
            pip_install(
                ["--no-build-isolation", "--no-deps", "."], {"SPIELTISCH_NO_COMPILE": "1", "SPIELTISCH_NO_PACKS": "1"}
            )
            INTERPRETED.parent.mkdir(exist_ok=True)
            _compiled().rename(INTERPRETED)
            add_to_path(INTERPRETED.parent)


def _source_stamp() -> Stamp:
    files = [path for path in (ROOT / "src/spieltisch").rglob("*") if path.is_file()]
    sources = [path for path in files if path.suffix != ".pyc" and not re.fullmatch(r".*\.pack|licenses-.*", path.name)]
    recipe = [ROOT / "pyproject.toml", ROOT / "setup.py"]
    return Stamp(VENV / "spieltisch.stamp", [*sources, *recipe], [machine_code().name, str(_may_compile())])


def _installed_assets() -> "list[Path]":
    return [package / "web/assets" for package in (INTERPRETED, _compiled()) if package.exists()]


def _may_compile() -> bool:
    return c_compiler() is not None and not os.environ.get("SPIELTISCH_NO_COMPILE")


def _compiled() -> Path:
    return site_packages() / "spieltisch"


def _remove(folder: Path) -> None:
    if folder.exists():
        shutil.rmtree(folder)
