"""Whether words can be read, judged by the pixels that the browser has drawn."""

from io import BytesIO

import numpy as np
from PIL import Image

LEAST_CONTRAST = 3
"""Below the 4.5 asked of colours, because smoothing pales thin strokes."""
SHARES = np.arange(256) / 255
LINEAR = np.where(SHARES < 0.04045, SHARES / 12.92, ((SHARES + 0.055) / 1.055) ** 2.4)
"""How much light each value of an sRGB channel gives."""

SHOWN_WORDS = """() => {
    const found = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), range = new Range();
    while (walker.nextNode()) {
        const words = walker.currentNode, holder = words.parentElement;
        if (words.data.trim().length < 3 || holder.closest("[inert], .unseen, :disabled, option")) continue;
        range.selectNode(words);
        const box = range.getClientRects()[0];
        const above = box && document.elementsFromPoint(box.x + box.width / 2, box.y + box.height / 2);
        if (box?.width && box.x >= 0 && box.y >= 0 && above.includes(holder))
            found.push([words.data, [box.left, box.top, box.right, box.bottom].map(Math.round)]);
    }
    return found;
}"""
CUT_OFF = """() => {
    const parts = ".stage > header, .status, .actions, .panel, .front, dialog > header";
    const spills = (part) => part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 6;
    const isOutOfReach = (control) => {
        control.scrollIntoView({block: "center", inline: "nearest"});
        const { x, y, width, height } = control.getBoundingClientRect();
        return width > 1 && !control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    const shown = (selector) => [...document.querySelectorAll(selector)].filter((each) => !each.closest("[inert]"));
    return [
        ...[document.documentElement].filter((page) => page.scrollWidth > innerWidth),
        ...shown(parts).filter(spills),
        ...shown("button, .button, select").filter((each) => each.checkVisibility()).filter(isOutOfReach),
        ...shown(".panel .content, dialog .scrolls").filter((box) => box.clientHeight < Math.min(60, box.scrollHeight)),
    ].map((element) => element.outerHTML.slice(0, 50));
}"""


def screenshot(page):
    return Image.open(BytesIO(page.screenshot())).convert("RGB")


def faint_words(page):
    picture, shown = _picture_and_words(page)
    assert shown
    light = LINEAR[np.asarray(picture)] @ [0.2126, 0.7152, 0.0722]
    ranges = [(words, np.percentile(light[top:low, left:right], [2, 98])) for words, (left, top, right, low) in shown]
    return [words for words, (dark, bright) in ranges if (bright + 0.05) / (dark + 0.05) < LEAST_CONTRAST]


def _picture_and_words(page):
    """Of a moment in which no answer from the server moves any words."""
    for _ in range(20):
        shown, picture = page.evaluate(SHOWN_WORDS), screenshot(page)
        if page.evaluate(SHOWN_WORDS) == shown:
            return picture, shown
    raise AssertionError("The page does not come to rest.")


def cut_off(page):
    """What spills out of its place, leaves no room to read, or cannot be pressed even after scrolling."""
    return page.evaluate(CUT_OFF)
