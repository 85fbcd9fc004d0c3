"""Draws the pictures in web/public: those that a chat shows for an invite, and the app's icons.

Run `python -m tests.browser.previews` when a game's cover or `icon.svg` has changed. It uses the built page.
"""

import io
import shutil
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from building.page import SOURCE
from spieltisch.games import GAMES
from spieltisch.server import sources
from spieltisch.tables.sources import Sources
from tests.support.server import Server
from tests.support.sources import Clock, SeededChance

PUBLIC = SOURCE / "public"
PREVIEW = {"width": 1200, "height": 630}
STYLES = """
    #screen { display: none }
    .preview { position: fixed; inset: 0; display: flex; gap: 8px; background: var(--night) }
    .preview .game-art { flex: 1 }
    .preview p {
        position: absolute; bottom: 0; display: flex; align-items: center; gap: 22px; padding: 14px 44px 16px 28px;
        border-radius: 0 44px 0 0; background: var(--night); color: var(--paper); font-size: 68px; font-weight: 600;
        line-height: 1.1;
    }
    .preview > img { flex: 1; padding: 10%; background: var(--sea) }
"""
SHOW = """([games, title]) => {
    const covers = games.map(game => document.querySelector(`#screen .game-art.${game}`).cloneNode(true));
    const icon = Object.assign(new Image(), {src: "web/icon.svg"});
    const picture = Object.assign(document.createElement("div"), {className: "preview"});
    const caption = document.createElement("p");
    if (title) caption.append(Object.assign(icon, {width: 76}), title);
    picture.append(...covers, title ? caption : icon);
    document.querySelector(".preview")?.remove();
    document.body.append(picture);
    return Promise.all([icon.decode(), document.fonts.ready]).then(() => {});
}"""


def main():
    sources.current = Sources(Clock().now, SeededChance(""))
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server, sync_playwright() as playwright:
        chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        page = playwright.chromium.launch(executable_path=chromium).new_page(viewport=PREVIEW, bypass_csp=True)
        page.goto(server.url)
        page.wait_for_selector(".tile")
        titles = dict(zip(GAMES, page.locator(".tile strong").all_inner_texts(), strict=True))
        page.add_style_tag(content=STYLES)
        for name, title in [*titles.items(), ("spieltisch", "Spieltisch")]:
            page.evaluate(SHOW, [[name] if name in GAMES else list(GAMES), title])
            _save(page, PUBLIC / "previews" / f"{name}.png")
        for side in (192, 512):
            page.set_viewport_size({"width": side, "height": side})
            page.evaluate(SHOW, [[], None])
            _save(page, PUBLIC / f"icon-{side}.png")


def _save(page, path):
    """Flat art needs few colours, which makes the file a third of the size."""
    picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    path.parent.mkdir(exist_ok=True)
    picture.quantize(256, Image.Quantize.MEDIANCUT, dither=Image.Dither.NONE).save(path, optimize=True)
    print(path, f"{path.stat().st_size / 1000:.0f} kB")


if __name__ == "__main__":
    main()
