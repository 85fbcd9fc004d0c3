"""Which of the sentences in `texts` hold at a table. A test keeps the page's rulebook.ts to the same choice."""

from typing import Any

from spieltisch.games.help.rules.options import OPTIONS
from spieltisch.parts.wording import Chapter, Sources, Texts

TEXTS = Texts("spieltisch.games.help")
SPECIALS = ["joker", "switch", "zap", "no"]
USUAL = {option.name: option.default for option in OPTIONS}


def chapters(options: dict[str, Any]) -> list[Chapter]:
    numbers = {str(number): count for number, count in enumerate(options["numbers"], start=1) if count}
    specials = {TEXTS.say(f"rules.{card}"): count for card, count in _specials(options).items()}
    each = [TEXTS.say("rules.deck.each", card=card, count=count) for card, count in (numbers | specials).items()]
    deck = {"cards": ", ".join(each), "lowest": min(numbers, key=int), "highest": max(numbers, key=int)}
    return TEXTS.chapters(sources(options), **options, **deck, count=options["target"])


def sources(options: dict[str, Any]) -> Sources:
    def unless_changed(name: str) -> str:
        return "D" if options[name] == USUAL[name] else "O"

    specials = _specials(options)
    is_usual_deck = all(options[name] == USUAL[name] for name in ("numbers", "specials"))
    hands_over, has_rounds = options["helping"] == "caller_plays", options["target"] > 1
    rescue = (
        {"hands": "P", "compulsory": "P", "shown": "A", "next": "A"}
        if hands_over
        else {"rescue": "D", "gift": "P", "after": "A"}
    )
    every: Sources = {
        "aim": {"gist": "D", "win": unless_changed("target"), "shared": "P"},
        "turn": {"hand": unless_changed("hand_size"), "play": "D", "clear": unless_changed("row_length")},
        "call": {"stuck": "D", "asked": "D", **rescue, "sorry": "D"},
        "joker": {"any": "D", "range": "P", "keeps": "A", "counts": "A"},
        "switch": {
            "trade": "D",
            "discard": "P",
            "place": "A",
            "joker": "joker" in specials and "A",
            "handed": hands_over and "A",
        },
        "zap": {"clears": "D", "empty": "A"} if options["zap"] == "close_row" else {"last": "P"},
        "no": {
            "rest": "D",
            "alone": specials.get("no", 0) >= options["players"] - 1 and "D",
            "handed" if hands_over else "helper": "A",
        },
        "round": {
            "lead": "D",
            "scorers": has_rounds and "D",
            "open": "P",
            "tie": "A",
            "noNumbers": sum(specials.values()) >= options["hand_size"] and "A",
            "direction" if has_rounds else "clockwise": "D",
            "reshuffle": "A",
        },
        "deck": {
            "players": "P" if all(options["numbers"]) else "O",
            "total": is_usual_deck and "D",
            "high": is_usual_deck and "P",
            "counts": "A" if is_usual_deck else "O",
            "secrets": "A",
        },
    }
    return {name: rules for name, rules in every.items() if name in specials or name not in SPECIALS}


def _specials(options: dict[str, Any]) -> dict[str, int]:
    return {card: count for card, count in zip(SPECIALS, options["specials"], strict=True) if count}
