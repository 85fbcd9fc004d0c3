"""A game's picture as pixels, for `render_mode="rgb_array"`."""

from rich.color import Color
from rich.style import Style
from rich.terminal_theme import MONOKAI

from spieltisch.extras import needs
from spieltisch.parts.picture import AS_ASCII, Line

with needs("gymnasium"):
    import numpy as np
    from numpy.typing import NDArray
    from PIL import Image, ImageDraw, ImageFont, ImageOps

FRAME = (960, 528)
CELL_WIDTH, CELL_HEIGHT = 6, 11  # of Pillow's own font
COLUMNS, ROWS = 80, 24


def frame(lines: list[Line]) -> NDArray[np.uint8]:
    """A video's frames must have one size, so a picture that is too large shrinks."""
    widest = max(sum(len(text) for text, _ in line) for line in lines)
    size = max(widest, COLUMNS) * CELL_WIDTH, max(len(lines), ROWS) * CELL_HEIGHT
    image = Image.new("RGB", size, MONOKAI.background_color)
    pen, font = ImageDraw.Draw(image), ImageFont.load_default_imagefont()
    for row, line in enumerate(lines):
        column = 0
        for text, style in line:
            look, left, top = Style.parse(style), column * CELL_WIDTH, row * CELL_HEIGHT
            column += len(text)
            if look.bgcolor:
                pen.rectangle((left, top, column * CELL_WIDTH, top + CELL_HEIGHT), look.bgcolor.get_truecolor(MONOKAI))
            ink = (look.color or Color.default()).get_truecolor(MONOKAI)
            pen.text((left, top), text.translate(AS_ASCII).encode("latin-1", "replace"), ink, font)
    return np.array(ImageOps.pad(image, FRAME, Image.Resampling.BOX, MONOKAI.background_color, (0, 0)))
