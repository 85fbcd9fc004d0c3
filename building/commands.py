"""Has setuptools build the page before it packs a wheel or an sdist. An sdist carries it built, without its source."""

import os
import re
import shutil
import sysconfig

from setuptools.command.build_py import build_py
from setuptools.command.sdist import sdist

from building import page
from building.stamps import ROOT, page_stamp


def page_requirements() -> list[str]:
    """Deno is a large download, so only a build that needs it asks for it."""
    if not page.SOURCE.exists() or not page_stamp().is_stale():
        return []
    return re.findall(r"^deno==\S+", (ROOT / "constraints.txt").read_text(encoding="utf-8"), re.MULTILINE)


def build_page() -> None:
    if page_requirements():
        # An isolated build has its programs on the PATH, and any other beside its Python.
        deno = shutil.which("deno", path=os.pathsep.join([os.environ.get("PATH", ""), sysconfig.get_path("scripts")]))
        if deno is None:
            raise SystemExit("Building the page needs Deno: pip install deno")
        with page_stamp().renewing():
            page.build(deno)


class BuildWithPage(build_py):
    def run(self) -> None:
        build_page()
        super().run()


class SdistWithPage(sdist):
    def run(self) -> None:
        build_page()
        super().run()
