"""The steps of a build that pyproject.toml cannot describe; building/ has them."""

import sys
from pathlib import Path

from setuptools import setup

sys.path.insert(0, str(Path(__file__).parent))  # a build does not put the project on the path

from building.commands import BuildEngineIfPossible, BuildWithPage, SdistWithPage, page_requirements
from building.engine import engine_extensions

setup(
    ext_modules=engine_extensions(),
    setup_requires=page_requirements(),
    cmdclass={"build_py": BuildWithPage, "build_ext": BuildEngineIfPossible, "sdist": SdistWithPage},
)
