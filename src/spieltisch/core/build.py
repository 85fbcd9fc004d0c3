"""How the engine was built."""

from types import FunctionType
from typing import Final

from spieltisch.core import bits

COMPILED: Final = not isinstance(bits.has, FunctionType)
"""Whether the engine runs as machine code. It is interpreted if it was installed without a C compiler."""
