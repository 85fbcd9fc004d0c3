"""The page's source and built files against MDN's data for Safari 15, Chrome 94 and Firefox 93."""

import json
import re
import subprocess
from fnmatch import fnmatch
from pathlib import Path

import pytest
from deno import find_deno_bin

from building import page
from spieltisch.server.app import WEB

HARMLESS_STYLES = [
    *["accent-color", "color-scheme*", "cursor*", "forced-color-adjust*", "overscroll-behavior*", "text-wrap*"],
    *["align-content.start", "place-self.end", "overflow-wrap.anywhere", "font-family.ui-monospace"],
    *["prefers-contrast", "prefers-reduced-transparency", "inverted-colors", "forced-colors"],
]
"""A browser that skips these shows a page that works."""
ASKED_FOR_FIRST = {
    "shared/link-card.tsx": ["api.Navigator.share"],
    "screens/daily/share.tsx": ["api.Navigator.share"],
    "features/journal/database.ts": ["api.BroadcastChannel*"],
    "features/notices/*": ["api.Notification*", "api.Push*", "api.ServiceWorkerRegistration.*"],
    "screens/television/*": ["api.*[fF]ullscreen*"],
    "shared/wake-lock.ts": ["api.*[wW]akeLock*"],
    "table/sounds/vibration.ts": ["api.Navigator.vibrate", "api.*[uU]serActivation*"],
    "features/offline/*": ["api.Navigator.storage", "api.StorageManager.*"],
    "shared/device/*": ["api.*[lL]ock*", "api.BroadcastChannel*", "api.DecompressionStream", "api.*.pipeThrough"],
}
"""By where it is used: what the page does without, where a browser lacks it."""
PLANTED = {
    "planted.css": (
        "a:has(b){height:1dvh;color:color-mix(in srgb,red,blue);& b{fill:light-dark(red,blue)}}@layer a{}",
        ["has", "viewport_percentage_units_dynamic", "color-mix", "nesting", "light-dark", "layer"],
    ),
    "planted.js": ('x = [RegExp("(?<=a)b"), {fill: "light-dark(red, blue)"}]', ["light-dark", "lookbehind_assertion"]),
    "planted.ts": (
        "[1].at(0); structuredClone(1); new Intl.Segmenter(); AbortSignal.timeout(1); document.body.inert = true;"
        "[1].map(String); document.body.focus(); ({ at: 1 }).at;",
        ["at", "structuredClone", "Segmenter", "timeout_static", "inert"],
    ),
}

pytestmark = pytest.mark.xdist_group("oldest browsers")


@pytest.fixture(scope="module")
def lacking(tmp_path_factory):
    folder = tmp_path_factory.mktemp("planted")
    for name, (text, _) in PLANTED.items():
        (folder / name).write_text(text)
    files = [
        *[file.relative_to(page.SOURCE) for file in page.sources() if file.suffix in (".ts", ".tsx")],
        *[file for file in WEB.rglob("*") if file.suffix in (".css", ".js")],
        *folder.iterdir(),
    ]
    command = [find_deno_bin(), "run", "--allow-all", page.CHECKERS, "tests/too-new.ts", *map(Path.as_posix, files)]
    return json.loads(subprocess.check_output(command, cwd=page.SOURCE))


def is_safe(file, feature):
    patterns = [f"css.*.{style}" for style in HARMLESS_STYLES]
    patterns += [each for place, features in ASKED_FOR_FIRST.items() if fnmatch(file, place) for each in features]
    return any(fnmatch(feature, pattern) for pattern in patterns)


def test_the_page_needs_nothing_that_the_oldest_browsers_lack(lacking):
    own = {file: features for file, features in lacking.items() if Path(file).name not in PLANTED}
    assert {Path(file).suffix for file in own} == {".ts", ".tsx", ".css", ".js"}
    unsafe = [f"{file}: {feature}" for file in own for feature in own[file] if not is_safe(file, feature)]
    assert not unsafe, "\n".join(unsafe)


@pytest.mark.parametrize("name", PLANTED)
def test_what_is_too_new_is_noticed(lacking, name):
    [found] = [features for file, features in lacking.items() if Path(file).name == name]
    assert {feature.split(".")[-1] for feature in found} == set(PLANTED[name][1])


def test_each_theme_sets_the_switches_that_stand_in_for_light_dark():
    styles = "".join(sheet.read_text(encoding="utf-8") for sheet in WEB.rglob("*.css"))
    for theme, other in (("light", "dark"), ("dark", "light")):
        rule = re.search(rf"\[data-theme={theme}\]\{{([^}}]*)", styles)[1]
        assert f"--lightningcss-{theme}:initial" in rule
        assert f"--lightningcss-{other}: " in rule
