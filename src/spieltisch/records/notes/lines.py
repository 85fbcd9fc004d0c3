"""Takes from each line what chats, lists and word processors have put around it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from spieltisch.records.wording.words import INVISIBLE, LONGEST_LINE, words_of

TIME = r"\d{1,2}[:.]\d\d(?:[:.]\d\d)?(?:\s?(?:[ap]\.?\s?m\b\.?|uhr\b))?"
DATE = r"\d{1,4}[./-]\d{1,2}[./-]\d{0,4}"
IN_BRACKETS = r"\[[^\[\]{}\"\n]{1,40}\]"
STAMP = re.compile(rf"(?:{IN_BRACKETS}|\(?(?:{DATE},?\s+)?{TIME}(?:,?\s+{DATE})?(?:\)|(?=[\s:])))[\s:–—-]*", re.I)
"""The time before a chat's message: `[20:15]`, `[02.01.27, 20:15:03]` or `1/2/27, 8:15 PM -`."""
SENDER = re.compile(r"([^:]{1,40}):\s+(?=\S)")
SENDER_ABOVE = re.compile(
    rf"([^:\[\]]{{1,40}}?)(?:,\s*\[[^\[\]]{{0,20}}{TIME}\]:?|\s[–—-]\s(?:[\w./,-]+\s){{0,3}}{TIME})", re.I
)
"""Some chats have a line above each message: `Anna, [02.01.2027 20:15]` or `Anna — Today at 20:15`."""
MARKS = re.compile(r"(?:[\s>*_=~•·◦▪‣–—-]|[\uf0a7\uf0b7])+")
NUMBERING = re.compile(r"\(?\d+(?:[.):]+\s*|\t\s*)(?=[^\W\d])")
COMMENT = re.compile(r"(?:^|\s)(?:#|//|```)")
STAGE = r"(?:round|runde|ronde|race|rennen|turn|zug|beurt|durchgang)"
ORDINAL = (
    r"(?:\d+(?:\.|e|st|nd|rd|th)|first|second|third|last|next|new|(?:erst|zweit|dritt|letzt|nächst|neu)e[rs]?"
    r"|eerste|tweede|derde|laatste|volgende|nieuwe)"
)
NUMBER = r"(?:\d+|one|two|three|eins|zwei|drei|een|twee|drie)"
SECTION = re.compile(
    rf"(?:{ORDINAL}\s*{STAGE}|{STAGE}\s*{NUMBER}(?:\s*(?:/|of|von|van)\s*\d+)?(?:\s(?:is over|ist vorbei|is voorbij))?"
    r"|(?:log|verlauf|verloop|notes|notizen|notities)$)\s*(?:$|[:.,!(*_=~–—-]+)",
    re.I,
)
"""A heading between the steps, such as `Runde 2`. It is not checked: people count rounds in several ways."""
COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
"""A terminal's output has these, where it was saved to a file."""
OTHER_BREAKS = re.compile("[\v\f\x85\u2028\u2029]")


@dataclass(frozen=True)
class Line:
    number: int
    """Counted from 1."""
    text: str
    sender: str = ""
    """What stands between a chat's time and its message. It may also be the start of a heading or a step."""

    @property
    def whole(self) -> str:
        return f"{self.sender}: {self.text}" if self.sender else self.text


def lines_of(text: str) -> Iterator[Line]:
    """Leaves out the lines that have no words."""
    sender_above = ""
    for number, written in enumerate(re.split(r"\r\n|\r|\n", text), start=1):
        for part in OTHER_BREAKS.split(COLOUR_CODE.sub("", written)):
            line, sender = _trimmed(part), sender_above
            if above := SENDER_ABOVE.fullmatch(line[:100]):
                sender_above = above[1]
                continue
            if stamp := STAMP.match(line):
                line = line[stamp.end() :]
                if named := SENDER.match(line):
                    line, sender = line[named.end() :], named[1]
            line = _without_ornament(COMMENT.split(line, maxsplit=1)[0])
            if words_of(line) or len(line) > LONGEST_LINE:
                yield Line(number, line, _without_ornament(sender))


def _without_ornament(line: str) -> str:
    for ornament in (MARKS, SECTION, NUMBERING, MARKS, SECTION):
        if found := ornament.match(line):
            line = line[found.end() :]
    return _trimmed(line)


def _trimmed(line: str) -> str:
    """A name keeps the joiners within its emoji, so only the start loses its invisible characters."""
    start = next((place for place, letter in enumerate(line) if not INVISIBLE.match(letter)), len(line))
    return line[start:].strip().strip(",;").strip()
