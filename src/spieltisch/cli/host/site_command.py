"""`spieltisch site`: the edition that needs no server."""

import json
import re
import shutil
from pathlib import Path
from typing import Annotated

import typer

from spieltisch import page
from spieltisch.cli.commands import app
from spieltisch.cli.escaping import as_shown
from spieltisch.cli.flags import fail, refusing_bad_input

Folder = Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.", show_default=False)]
AT_THE_ROOT = ("index.html", "service-worker.js")


@app.command()
def site(folder: Folder) -> None:
    """Write a website that runs the games in the browser, for any static host."""
    with refusing_bad_input():
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            fail(f"{folder} exists already, and is not an empty folder. Choose a new one.")
        licenses = [*page.WEB.glob("assets/licenses-*.txt")]
        if not licenses:  # it is made last
            fail("This installation lacks the engine for browsers. In a clone, run: python3 scripts/play.py site DIR")
        left_out = shutil.ignore_patterns(*AT_THE_ROOT, "*.stamp", "*.md")
        shutil.copytree(page.WEB, folder / "web", ignore=left_out, copy_function=shutil.copyfile)
        shutil.copyfile(licenses[0], folder / "LICENSES.txt")
        shutil.copyfile(page.WEB / "service-worker.js", folder / "service-worker.js")
        (folder / "index.html").write_text(_static_index(), encoding="utf-8")  # last, so half a site shows nothing
    typer.echo(as_shown(f"The site is in {folder}. Put that folder on any web host, under any path."))


def _static_index() -> str:
    """A static host sends no headers of ours, so the page carries its own policy."""
    from spieltisch.queries.catalogue import catalogue

    offered = json.dumps(catalogue(), separators=(",", ":")).replace("<", r"\u003c")
    additions = [
        f'<meta http-equiv="Content-Security-Policy" content="{page.POLICY}">',
        '<meta name="referrer" content="no-referrer">',
        f'<script type="application/json" id="catalogue">{offered}</script>',
    ]
    index = (page.WEB / "index.html").read_text(encoding="utf-8")
    return re.sub(r"(?=<title>)", lambda _: "".join(f"{line}\n    " for line in additions), index, count=1)
