"""Records, sound and broken."""

import json

import spieltisch as st

NAMES = ["North", "Zoë", "南"]
OPENING = ["draw 2", "draw 7", "draw 9", "draw joker", "lead 0", "play 2", "draw 5"]
"""Of Help!, as Ada saw it. Bo is next."""
BET = "bet red blue / green black / orange yellow / purple"
OTHER_BET = "bet green black / red blue / orange yellow / purple"


def played(name, seed, **options):
    state = st.load(name, **options).new_state()
    state.play_out(st.Rng(seed))
    return state


def by_the_book(name, seed, **options):
    state, rng, bot = st.load(name, **options).new_state(), st.Rng(seed), st.bot("casual", seed=seed)
    while not state.is_over:
        state.apply(state.sample_chance(rng) if state.actor == st.CHANCE else bot.choose(state.view(state.actor)))
    return state


def of_one_seat(*steps, **options):
    """Ada's record of Help!."""
    return st.Record("help", st.load("help", players=3, **options).options, ["Ada", "Bo", "Cy"], list(steps), 0)


def finished(name, players=NAMES):
    """A game played to its end, and its record."""
    state = st.load(name, players=len(players)).new_state()
    state.play_out(st.Rng(5))
    return state, st.Record.of(state, players)


def file_with(*, without=None, **fields):
    """The bytes of a short record of Help!, with some fields changed."""
    record = {"format": 1, "game": "help", "options": {"players": 3}, "steps": ["draw 7", "draw joker"], **fields}
    record.pop(without, None)
    return json.dumps(record, indent=1).encode()


# By fault: the file, and what the message must say.
BROKEN = {
    "empty": (b" \n", "It is empty"),
    "cut short": (file_with()[:-2], "Line 10, column 3: not valid JSON (it stops in the middle)"),
    "cut inside a step": (file_with()[:-9], "Line 9, column 3: not valid JSON (Unterminated string"),
    "no json": (b"format = 1", "Line 1, column 1: not valid JSON"),
    "trailing comma": (b'{"steps": ["draw 7",]}', "no comma may follow the last entry"),
    "comment": (b"// Sunday's game\n" + file_with(), "Line 1, column 1: not valid JSON (comments are not allowed)"),
    "pasted from a chat": (b"```json\n" + file_with() + b"\n```", "remove the lines with ```"),
    "two records": (file_with() + b"\n" + file_with(), "Line 12, column 1: not valid JSON (Extra data)"),
    "not utf-8": (b'{\n"players": ["Zo\xeb"]}', "Line 2: not UTF-8 text"),
    "a picture": (b"\x89PNG\r\n\x1a\n\0\0", "Line 1: not UTF-8 text"),
    "nested": (b"[" * 100_000, "more than 500 lists, objects and fields"),
    "endless number": (b"1" * 5000, "too many digits"),
    "a list": (b"[]", "must be a JSON object"),
    "repeated field": (b'{"game": "help", "Game": "help"}', "'game' is given twice"),
    "unknown field": (file_with(option={}), "no field 'option'"),
    "no format": (file_with(without="format"), "'format' is missing"),
    "no steps": (file_with(without="steps"), "'steps' is missing"),
    "newer format": (file_with(format=3, novelty=1), "It has format 3"),
    "odd format": (file_with(format=True), "'format' must be 1"),
    "unknown game": (file_with(game="uitbreker"), "Did you mean 'uitbrekers'?"),
    "game no text": (file_with(game=1), "'game' must be"),
    "options no object": (file_with(options=[]), "'options' must be a JSON object"),
    "unknown option": (file_with(options={"name": 1}), "no option 'name'"),
    "bad option": (file_with(options={"players": 6}), "'players' must be a whole number from 3 to 5, not 6"),
    "too few names": (file_with(players=["North"]), "but the option 'players' is 3"),
    "name no text": (file_with(players=["North", None, "South"]), "'players', entry 2"),
    "steps no list": (file_with(steps="draw 7"), "'steps' must be a list"),
    "step no text": (file_with(steps=["draw 7", 7]), "'steps', entry 2"),
    "unreadable step": (file_with(steps=["draw 7", "draw\n12"]), r"Step 2: 'draw\n12' is not a step"),
    "illegal step": (file_with(steps=["draw 1"] * 3), "Step 3: 'draw 1' is not allowed: the pile holds no 1"),
}
