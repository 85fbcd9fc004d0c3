"""Packs the engine for a browser: Python itself, the game, NumPy and the SAT solver, each as one download.

A pack is a gzip file. Inside, one line of JSON gives each file's name and size, and the files' bytes follow. Its name
comes from what it is made of, so the page can be built first, and the packs later in the background.
"""

import gzip
import io
import json
import os
import re
import shutil
import tempfile
import zipfile
from collections.abc import Iterable
from pathlib import Path

from building.running import run
from building.stamps import ROOT, digest

PACKAGE = ROOT / "src/spieltisch"
ASSETS = PACKAGE / "web/assets"
PYODIDE = ROOT / "web/node_modules/pyodide"
MADE = ROOT / "web/node_modules/.packs"
"""They outlast a new build of the page here."""
WHEELS, COMPILER = ROOT / "building/wheels.txt", ROOT / "building/compile.mjs"
PLATFORM = ["--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14"]

OUR_PACKAGES = ("core", "bots", "parts", "games", "records", "tables", "queries", "browser")
NOT_IN_A_BROWSER = ("schema.py", "error_codes.py", "settings.py")
"""They describe the server's API and a game's errors, or read the command line's rules files."""
LIBRARIES = {
    "game": r"jmespath/|librt/|mypy_extensions\.py",
    "numpy": r"threadpoolctl\.py|numpy/(?!(.*/)?(tests|testing|include|f2py|fft|ma|polynomial|random)/|.*_tests\.)",
    "solver": r"pysat/(?!examples|allies|integer|pb|process|vector)|py(card|formula|solvers)\.",
}
"""Which of the wheels' files each pack takes."""
UNUSED_IN_PYTHON = (
    r"(_pyrepl|_pydatetime|_pyio|argparse|bdb|configparser|doctest|email|ftplib|html|imaplib|mailbox|multiprocessing"
    r"|optparse|pdb|pickletools|plistlib|poplib|pydoc|smtplib|tomllib|unittest|wsgiref|xml|xmlrpc|http/(?!__init__)\w+"
    r"|cProfile|cmd|dbm|gettext|imp|modulefinder|profile|pstats|pyclbr|sqlite3|socketserver|tarfile|trace|wave|zoneinfo"
    r"|importlib/metadata|logging/(config|handlers)|urllib/(request|robotparser)|uuid|_strptime|calendar|mimetypes"
    r"|encodings/(?!__init__|aliases|ascii|latin_1|utf_|cp437|\w*unicode_escape)\w+)\b"
)
LENT_LICENSES = {"pathspec": "Pyodide", "typing_extensions": "Python"}
"""Pyodide's package has no licence files. These wheels have the same two texts, and nothing else is taken from them."""
FAILED = "Packing the engine for browsers failed, as shown."

Files = dict[str, bytes]


def names() -> dict[str, str]:
    """Each part's file among the page's assets."""
    inputs = {
        "python": [],
        "game": _our_files(".py", ".json"),
        "numpy": _our_files(".npz"),
        "solver": [],
        "licenses": [ROOT / "LICENSE", ROOT / "web/deno.lock"],
    }
    return {
        part: f"{part}-{_digest([*_recipe(), *files])}.{'txt' if part == 'licenses' else 'pack'}"
        for part, files in inputs.items()
    }


def are_in(assets: Path) -> bool:
    return all((assets / name).exists() for name in names().values())


def build(deno: str, python: str) -> None:
    """Makes those that are missing, once the page is built. `python` must have pip."""
    wanted = names()
    missing = {part: name for part, name in wanted.items() if not (MADE / name).exists()}
    wheels = _wheels(python) if missing else {}
    for part, name in missing.items():
        content = _licenses(wheels) if part == "licenses" else _packed(_files_of(part, wheels, deno))
        _write(MADE / name, content)
    for path in MADE.glob("*-*.*"):
        if path.name not in wanted.values():
            path.unlink()
    copy_to(ASSETS)


def copy_to(assets: Path) -> None:
    """Those that have been made."""
    for name in names().values():
        if (MADE / name).exists() and not (assets / name).exists():
            _write(assets / name, (MADE / name).read_bytes())


def _files_of(part: str, wheels: Files, deno: str) -> Files:
    if part == "python":
        library = _unzipped([PYODIDE / "python_stdlib.zip"])
        used = {name: content for name, content in library.items() if not re.match(UNUSED_IN_PYTHON, name)}
        interpreter = (PYODIDE / "pyodide.asm.wasm").read_bytes()
        return {"pyodide.asm.wasm": interpreter, "python_stdlib.zip": _zipped(_compiled(used, deno))}
    ours = {"game": _our_files(".py", ".json"), "numpy": _our_files(".npz")}.get(part, [])
    files = {path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes() for path in ours}
    for name, content in wheels.items():
        if re.match(LIBRARIES[part], name) and name.endswith((".py", ".so")):
            files[name] = content
    return _compiled(files, deno)


def _compiled(files: Files, deno: str) -> Files:
    """With bytecode in place of the source. Compiling at each start would take a phone several seconds."""
    modules = [name for name in files if name.endswith(".py")]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "names.json").write_text(json.dumps(modules), encoding="utf-8")
        for number, name in enumerate(modules):
            Path(folder, f"{number}.py").write_bytes(files[name])
        run([deno, "run", "--allow-all", str(COMPILER), str(PYODIDE.resolve()), folder], FAILED)
        bytecode = {f"{name}c": Path(folder, f"{number}.pyc").read_bytes() for number, name in enumerate(modules)}
    return {name: content for name, content in files.items() if not name.endswith(".py")} | bytecode


def _licenses(wheels: Files) -> bytes:
    heading = (
        "Spieltisch, and the software that its page brings along.\n\n"
        "The engine runs on Pyodide, which is under the Mozilla Public License 2.0. Its source, with that of the C "
        "libraries built into it, is at https://github.com/pyodide/pyodide. Pyodide contains Python. Of Python "
        "and the libraries below, some unused modules are left out, and nothing else is changed."
    )
    texts = {"Spieltisch": (ROOT / "LICENSE").read_bytes(), "The page": (ASSETS.parent / "licenses.md").read_bytes()}
    for name, content in wheels.items():
        if found := re.fullmatch(r"(\w+)-[^/]*\.dist-info/(?:licenses/(.*)|LICEN.*)", name):
            texts[LENT_LICENSES.get(found[1]) or f"{found[1]}: {found[2] or 'LICENSE'}"] = content
    sections = [f"\n\n\n==== {name} ====\n\n".encode() + content for name, content in texts.items()]
    return b"".join([heading.encode(), *sections])


def _wheels(python: str) -> Files:
    folder = MADE / f"wheels{_digest([WHEELS])}"
    if not folder.exists():
        draft = MADE / "draft"
        shutil.rmtree(draft, ignore_errors=True)
        download = [python, "-m", "pip", "download", "--disable-pip-version-check", "--no-deps", "--only-binary=:all:"]
        run([*download, *PLATFORM, "--requirement", str(WHEELS), "--dest", str(draft)], FAILED)
        draft.rename(folder)
    return _unzipped(sorted(folder.glob("*.whl")))


def _unzipped(archives: Iterable[Path]) -> Files:
    files: Files = {}
    for path in archives:
        with zipfile.ZipFile(path) as archive:
            files |= {entry.filename: archive.read(entry) for entry in archive.infolist() if not entry.is_dir()}
    return files


def _zipped(files: Files) -> bytes:
    """Not compressed: the pack is, and the browser unpacks that faster than Python would."""
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data)
    return content.getvalue()


def _packed(files: Files) -> bytes:
    index = json.dumps([[name, len(content)] for name, content in files.items()])
    return gzip.compress(b"".join([index.encode(), b"\n", *files.values()]), compresslevel=7, mtime=0)


def _our_files(*suffixes: str) -> list[Path]:
    found = [PACKAGE / "__init__.py", PACKAGE / "extras.py"]
    found += [path for name in OUR_PACKAGES for path in (PACKAGE / name).rglob("*")]
    return sorted(path for path in found if path.suffix in suffixes and path.name not in NOT_IN_A_BROWSER)


def _recipe() -> list[Path]:
    return [Path(__file__).resolve(), WHEELS, COMPILER]


def _digest(files: Iterable[Path]) -> str:
    pyodide = json.loads((ROOT / "web/package.json").read_bytes())["dependencies"]["pyodide"]
    return digest(files, [pyodide])[:12]


def _write(path: Path, content: bytes) -> None:
    """A running server must never find half of it."""
    draft = path.with_name(f"draft{os.getpid()}.pack")
    draft.write_bytes(content)
    draft.replace(path)
