"""The built page, which a server serves and `spieltisch site` copies."""

from pathlib import Path

WEB = Path(__file__).parent / "web"

POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; base-uri 'none'; form-action 'none'"
)
"""Its Content-Security-Policy. The engine on the device is WebAssembly."""
