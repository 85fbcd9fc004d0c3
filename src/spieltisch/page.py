"""The built page, which a server serves and `spieltisch site` copies."""

from collections.abc import Iterable
from pathlib import Path

WEB = Path(__file__).parent / "web"

POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; base-uri 'none'; form-action 'none'"
)
"""Its Content-Security-Policy. The engine on the device is WebAssembly."""


def index_with(additions: Iterable[str]) -> str:
    """index.html, with these further lines in its head."""
    index = (WEB / "index.html").read_text(encoding="utf-8")
    return index.replace("<title>", "".join(f"{line}\n    " for line in additions) + "<title>", 1)
