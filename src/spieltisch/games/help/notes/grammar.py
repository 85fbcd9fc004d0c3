"""Which steps of Help! a clause means. The order of its words matters only where a Switch trades two cards."""

from collections import Counter
from dataclasses import replace
from typing import ClassVar

from spieltisch.games.help.notes.words import OPTION_WORDS, WORDS
from spieltisch.games.help.rules.cards import NAMES
from spieltisch.parts.follower import UNKNOWN
from spieltisch.parts.grammar import Claim, Grammar, Said
from spieltisch.parts.sentences import Sentences
from spieltisch.parts.wording import Texts

USUAL_ROW = 6
LINKING_WORDS = {",", "/", "and", "with", "to", "from", "card", "row"}
TRADING_WORDS = {"swap", "play", "assist", "take", "for", "out", "in"}


class HelpGrammar(Grammar):
    words = WORDS
    option_words = OPTION_WORDS
    pieces = frozenset({*NAMES, "card"})
    sentences = Sentences(Texts("spieltisch.games.help"))
    steps_told: ClassVar[dict[str, str]] = {
        "lead": "lead",
        "lead.lot": "tie lead",
        "lay": "play {value}",
        "joker": "play joker {value}",
        "switch": "switch {taken} out {laid} in",
        "zap": "play zap",
        "no": "play no",
        "pass": "pass",
        "draw": "draw {card}",
        "call": "help",
        "hand": "hand {card}",
        "sorry": "sorry",
        "give": "give {card}",
    }
    addressing_verbs = frozenset({"give", "hand", "get", "help", "call", "assist"})
    secret_verbs = frozenset({"draw", "give"})

    def understand(self, words: list[str], seat: int | None, is_named: bool) -> list[Said]:
        cards = [word for word in words if word in NAMES or word.isdecimal() or word == UNKNOWN]
        verbs = set(words) - set(cards) - LINKING_WORDS
        if "lead" in verbs:
            return self._lead(verbs, cards, seat, opens="with" in words)
        if verbs == {"show"}:
            return self.naming("show", seat, cards)
        if verbs & {"help", "call", "can", "sorry", "pass", "tie", "clear"} or (verbs & {"off"} and cards == ["no"]):
            return self.one_of(seat, *_without_a_choice(verbs, cards)) or self._passed_on(verbs, cards, seat)
        if verbs <= TRADING_WORDS and (trades := self.one_of(seat, *_trades(words, verbs))):
            return trades
        if cards[:1] == ["joker"] and len(cards) == 2:  # "a Joker for a 4" is no trade without a Switch
            verbs -= {"for"}
        if verbs == {"get"} and "from" in words:
            return self._passed_on({"give"}, cards, seat)
        if verbs in ({"draw"}, {"take"}, {"get"}) or (verbs == {"hand"} and len(cards) > 1):
            return self.each_of(seat, [f"draw {card}" for card in cards or [UNKNOWN]])
        if not verbs:
            return self._bare(cards, seat, is_named or "card" in words)
        if verbs <= {"play", "off", "assist"} and verbs != {"off"}:
            handed = [f"hand {card}" for card in cards if "assist" in verbs and len(cards) == 1]
            return self.one_of(seat, " ".join(["play", *cards]), *handed)
        return self._passed_on(verbs, cards, seat)

    def seating(self, sentences: list[tuple[Claim, str]]) -> list[str]:
        """Whoever acts for the first time sits beyond the others, in the direction of that round (H9)."""
        names: dict[str, int] = {}
        direction = 1
        for sentence, name in sentences:
            if sentence.event == "round":
                direction = 1 if sentence.key == "round.clockwise" else -1
            elif name:
                names.setdefault(name, direction * len(names))
        return sorted(names, key=names.__getitem__)

    def rules_told(self, log: list[Claim]) -> list[dict[str, object]]:
        keys = [sentence.key for sentence in log]
        rules: dict[str, object] = {}
        if "zap.remove_last" in keys:
            rules["zap"] = "remove_last"
        if "hand" in keys:
            rules["helping"] = "caller_plays"
        is_whole = keys[:1] == ["round.clockwise"]
        if "full_row" in keys:
            rules["row_length"] = _longest_row(log)
        elif is_whole and _longest_row(log) >= USUAL_ROW:
            rules["row_length"] = _longest_row(log) + 1
        if is_whole and keys[-1] == "score":  # if the game went on, the log would name the next round
            scorers = [seat for sentence in log if sentence.key == "score" for seat in sentence.blanks["names"]]
            rules["target"] = max(Counter(scorers).values())
        return [rules]

    def _lead(self, verbs: set[str], cards: list[str], seat: int | None, opens: bool) -> list[Said]:
        if not verbs <= {"lead", "tie"}:
            return []
        tie = [Said(("tie",), is_implied=True)] if "tie" in verbs else []
        if opens and cards:
            lead, opening = self.naming("lead", seat, []), self.one_of(seat, " ".join(["play", *cards]))
            return [*tie, replace(lead[0], is_implied=True), *opening] if lead and opening else []
        lead = self.naming("lead", None if cards else seat, cards)
        return lead and tie + lead

    def _passed_on(self, verbs: set[str], cards: list[str], seat: int | None) -> list[Said]:
        """People use "give" and "hand" for each other."""
        if verbs - {"off"} not in ({"give"}, {"hand"}):
            return []
        card = " ".join(cards or [UNKNOWN])
        meanings = [f"give {card}", f"hand {card}"]
        return self.one_of(seat, *(meanings if "give" in verbs else meanings[::-1]))

    def _bare(self, cards: list[str], seat: int | None, is_named: bool) -> list[Said]:
        """A card alone means whatever its player can do with a card now."""
        played = " ".join(cards)
        if not is_named:
            return self.one_of(seat, played)
        if len(cards) == 1:
            return self.one_of(seat, *[f"{verb} {played}" for verb in ("play", "hand", "give", "draw")])
        return self.one_of(seat, played) or self.each_of(seat, [f"draw {card}" for card in cards])


def _without_a_choice(verbs: set[str], cards: list[str]) -> list[str]:
    """The steps that name no value."""
    if "clear" in verbs:
        return ["zap"] if verbs <= {"clear", "off", "play"} and cards in ([], ["zap"]) else []
    if cards == ["no"]:
        return ["pass", "no"] if verbs <= {"off", "play", "pass"} else []
    if verbs >= {"can", "not"} and cards in ([], ["switch"]):
        rest = verbs - {"can", "not", "play"}
        if not rest:
            return ["sorry"] if cards else ["help", "sorry"]
        if rest <= {"help", "assist", "sorry"}:
            return ["sorry"]
        verbs = rest
    if cards:
        return []
    if verbs & {"help", "call"} and verbs <= {"help", "call", "for"}:
        return ["help"]
    return list(verbs) if verbs in ({"sorry"}, {"pass"}, {"tie"}) else []


def _trades(words: list[str], verbs: set[str]) -> list[str]:
    """The meanings of a Switch. In "2 for 4" either card may be the one that leaves the row."""
    if "switch" not in words and not verbs & {"swap", "for", "out"}:
        return []
    cards: list[str] = []
    for word in words:
        if word.isdecimal() and cards[-1:] == ["joker"]:
            cards[-1] += f" {word}"
        elif (word in (*NAMES, UNKNOWN) and word != "switch") or word.isdecimal():
            cards.append(word)
    if len(cards) != 2:
        return []
    orders = [cards, cards[::-1]]
    marks = [word for word in words if word in ("take", "out", "in")]
    if marks and (marks != ["in"] or "for" not in words):  # "trade in" does not say where a card goes
        orders = [orders[marks[0] == "in"]]
    elif not {"swap", "for", "with"} & set(words):
        orders = [cards]
    return [f"switch {taken.removeprefix('joker ')} {laid}" for taken, laid in orders]


def _longest_row(log: list[Claim]) -> int:
    """The most cards that the row holds during these sentences."""
    longest = length = 0
    for sentence in log:
        if sentence.event == "lay":
            length += 1
        elif sentence.event in ("zap", "round", "full_row"):
            length = length - 1 if sentence.key == "zap.remove_last" else 0
        longest = max(longest, length)
    return longest
