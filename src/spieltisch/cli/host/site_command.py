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
from spieltisch.core.errors import quote

Folder = Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.", show_default=False)]
Address = Annotated[
    str,
    typer.Option(
        metavar="URL",
        help="The site's future address. Some chat apps need it to show a picture with a link.",
        show_default=False,
    ),
]
AT_THE_ROOT = ("index.html", "service-worker.js")


@app.command()
def site(folder: Folder, address: Address = "") -> None:
    """Write the static edition: a website that runs the games in the browser, without a server."""
    with refusing_bad_input():
        if address and not re.fullmatch(r"https?://[^\s?#]+", address):
            fail(f"--address takes one such as https://example.org/games/, not {quote(address)}.")
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            fail(f"{folder} exists already, and is not an empty folder. Choose a new one.")
        licenses = [*page.WEB.glob("assets/licenses-*.txt")]
        if not licenses:  # it is made last
            fail("This installation lacks the engine for browsers. In a clone, run: python3 scripts/play.py site DIR")
        left_out = shutil.ignore_patterns(*AT_THE_ROOT, "*.stamp", "*.md")
        shutil.copytree(page.WEB, folder / "web", ignore=left_out, copy_function=shutil.copyfile)
        shutil.copyfile(licenses[0], folder / "LICENSES.txt")
        shutil.copyfile(page.WEB / "service-worker.js", folder / "service-worker.js")
        index = _static_index(address and address.rstrip("/") + "/")
        (folder / "index.html").write_text(index, encoding="utf-8")  # last, so half a site shows nothing
    typer.echo(as_shown(f"The site is in {folder}. Put that folder on any web host, under any path."))


def _static_index(address: str) -> str:
    """A static host sends no headers of ours, so the page carries its own policy."""
    from spieltisch.queries.catalogue import catalogue
    from spieltisch.server.api.previews import preview_tags

    offered = json.dumps(catalogue(), separators=(",", ":")).replace("<", r"\u003c")
    additions = [
        f'<meta http-equiv="Content-Security-Policy" content="{page.POLICY}">',
        '<meta name="referrer" content="no-referrer">',
        f'<script type="application/json" id="catalogue">{offered}</script>',
    ]
    return page.index_with([*additions, *preview_tags(address)])
