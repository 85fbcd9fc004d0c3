"""Draws moments of the page into one sheet each. Run it as `python -m tests.browser.gallery`."""

import argparse
import importlib
import io
import pkgutil
import shutil
import tempfile
from contextlib import ExitStack
from fnmatch import fnmatch
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from spieltisch.server import sources
from spieltisch.tables.sources import Sources
from tests.browser import gallery, storage
from tests.browser.conftest import FLAGS
from tests.browser.gallery.studio import MOMENTS, Studio
from tests.browser.profiles import Profiles
from tests.browser.visitor import Visitor
from tests.support.server import Server
from tests.support.sources import Clock, SeededChance

SIZES = {
    "small": (320, 568),
    "phone": (390, 760),
    "sideways": (740, 360),
    "laptop": (1280, 720),
    "television": (1920, 1080),
}
SHEET_WIDTH, GAP = 2100, 12
FRAMES = 10
SHOW_FRAME = """share => {
    window.filmed ??= document.getAnimations();
    const length = Math.max(0, ...filmed.map((each) => each.effect.getComputedTiming().endTime));
    for (const each of filmed) each.currentTime = share * length;
    return length;
}"""


def main():
    arguments = _parser().parse_args()
    for module in pkgutil.iter_modules(gallery.__path__):
        if module.name != "__main__":
            importlib.import_module(f"{gallery.__name__}.{module.name}")
    chosen = [name for name in MOMENTS if any(fnmatch(name, pattern) for pattern in arguments.moments)]
    if not chosen:
        raise SystemExit(f"No such moment. There are: {' '.join(MOMENTS)}")
    arguments.out.mkdir(parents=True, exist_ok=True)
    clock, everything = Clock(), []
    sources.current = Sources(clock.now, SeededChance(""))
    with ExitStack() as cleanup:
        folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
        server = cleanup.enter_context(Server(folder, "--limit=requests_per_second=1000000"))
        chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        browser = cleanup.enter_context(sync_playwright()).chromium.launch(executable_path=chromium, args=FLAGS)
        profiles = Profiles(browser)
        for name in chosen:
            sources.current = Sources(clock.now, SeededChance(name))
            with ExitStack() as visits:
                studio = Studio(server, _visiting(profiles, server, visits, arguments), arguments.motion)
                page = MOMENTS[name](studio).page
                pictures = list(_strip(page) if arguments.motion else _stills(page, arguments))
            everything += pictures
            if not arguments.together:
                _save_sheet(pictures, arguments.out / f"{name}.png")
    if arguments.together:
        _save_sheet(everything, arguments.out / "all.png")


def _parser():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "moments", nargs="*", default=["*"], help="names such as help.call, or patterns such as 'help.*'"
    )
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=["small", "phone", "laptop", "television"])
    parser.add_argument("--themes", nargs="+", choices=["light", "dark"], default=["light", "dark"])
    parser.add_argument("--language", choices=["en", "de", "nl"], default="en")
    parser.add_argument("--motion", action="store_true", help="a strip of frames, in the first size and theme")
    parser.add_argument("--together", action="store_true", help="one sheet for all the moments")
    parser.add_argument("--out", type=Path, default=Path("build/gallery"))
    return parser


def _visiting(profiles, server, cleanup, arguments):
    def visit(url="", stored=None, settings=None, before=None):
        context = cleanup.enter_context(profiles.borrow(server.url))
        speed = "normal" if arguments.motion else "instant"
        chosen = {"speed": speed, "sound": False, "language": arguments.language, **(settings or {})}
        values = {"settings": chosen, **storage.FIXED_LOOK, **(stored or {})}
        cleanup.enter_context(context.add_init_script(storage.script_to_store(values)))
        page = context.new_page()
        page.on("pageerror", lambda error: print(error.stack))
        _resize(page, arguments.sizes[0])
        motion = "no-preference" if arguments.motion else "reduce"
        page.emulate_media(color_scheme=arguments.themes[0], reduced_motion=motion)
        if before:
            before(page)
        page.goto(url if "://" in url else f"{server.url}/{url}")
        page.evaluate("eyes.waitFor('main').then(() => document.fonts.ready).then(() => {})")
        return Visitor(page, "mouse")

    return visit


def _resize(page, size):
    page.set_viewport_size(dict(zip(("width", "height"), SIZES[size], strict=True)))


def _stills(page, arguments):
    for theme in arguments.themes:
        page.emulate_media(color_scheme=theme)
        for size in arguments.sizes:
            _resize(page, size)
            # Boards are drawn anew a frame later, and a screenshot of a long page that overlaps with that never ends.
            page.evaluate("eyes.painted().then(() => eyes.painted()).then(() => eyes.painted())")
            yield _screenshot(page)


def _strip(page):
    for frame in range(FRAMES):
        length = page.evaluate(SHOW_FRAME, frame / (FRAMES - 1))
        yield _screenshot(page)
    print(f"{FRAMES} frames over {length:.0f} ms")


def _screenshot(page):
    return Image.open(io.BytesIO(page.screenshot(full_page=True)))


def _save_sheet(pictures, path):
    places, x, y, bottom = [], 0, 0, 0
    for picture in pictures:
        if x and x + picture.width > SHEET_WIDTH:
            x, y = 0, bottom + GAP
        places.append((x, y))
        x, bottom = x + picture.width + GAP, max(bottom, y + picture.height)
    right = max(left + picture.width for (left, _), picture in zip(places, pictures, strict=True))
    sheet = Image.new("RGB", (right, bottom), "grey")
    for place, picture in zip(places, pictures, strict=True):
        sheet.paste(picture, place)
    sheet.save(path, compress_level=3)
    print(path.resolve())


main()
