"""Lines of notes in ordinary words, as buttons word them, and as phones, chats and word processors write them."""

import re

import pytest

import spieltisch as st
from spieltisch.games import GAMES
from spieltisch.records.wording import reader, terms
from tests.project.test_docs import examples
from tests.records.test_notes import refusal
from tests.support.sample_records import BET, OTHER_BET
from tests.web.test_texts import LANGUAGES, texts

DEALT = "game: help\nplayers: Anna, Ben, Cas\nme: Anna\ndraw 2 7 joker 11\n"
OPENED = f"{DEALT}lead Anna\nplay 2\ndraw 5\n"
"""It is Ben's turn."""
STUCK = f"{OPENED}play 10\n"
"""Cas is next, and Ben would have to help."""
CALLED = f"{STUCK}help\n"
BLOCKED = f"{OPENED}no\nplay 4\nplay 7\ndraw 9\n"
"""Ben has to discard his No! card."""
HANDING = f"rules: box\n{CALLED}"
RESCUED = f"{OPENED}play 3\nplay 10\nplay 11\ndraw 9\nhelp\njoker 4\n"
"""Ben gives Anna a card."""
RACE = "game: uitbrekers\nplayers: Anna, Ben\nme: Anna\n"
STARTED = f"{RACE}{BET}\nlead Anna\n"
THROWN = f"{STARTED}roll red 4, blue 3, green 4, white 1\n"
MOVED = f"{THROWN}move blue\n"
ROLLS = ["take red green blue", "roll red 4", "roll green 1", "roll blue 3"]
TAKEN = f"{STARTED}{ROLLS[0]}\n"


def added(notes, line):
    """The steps that the line adds, without the secrets that nobody saw."""
    before, after = (
        [step for step in st.Record.loads(text).steps if "?" not in step] for text in (notes, notes + line)
    )
    assert after[: len(before)] == before
    return after[len(before) :]


WORDINGS = [
    (STUCK, ["help"], "Cas ruft um Hilfe|Cas roept om hulp|Cas needs help|Cas kann nicht|Cas bittet Ben um Hilfe"),
    (STUCK, ["help"], "Cas can’t play and calls for help|Cas: Hilfe!!! 😱|Cas vraagt Ben om hulp|ruft Ben zu Hilfe"),
    (STUCK, ["help", "play 11"], "Cas ruft um Hilfe, Ben hilft mit der 11|Cas: help. Ben helps Cas with the 11"),
    (CALLED, ["sorry"], "Ben kann nicht|Ben can't help|Ben kann nicht helfen|Ben zegt sorry|Ben: tut mir leid"),
    (OPENED, ["switch 2 4"], "Ben tauscht 2 gegen 4|Ben tauscht 4 gegen 2|Ben ruilt de 2 voor een 4|Ben: switch 2 → 4"),
    (OPENED, ["switch 2 4"], "Ben swaps his 4 for the 2|Ben: 4 rein, 2 raus|Ben ersetzt die 2 durch eine 4"),
    (OPENED, ["switch 2 joker 4"], "Ben tauscht 2 gegen Joker als 4|Ben plays a Switch: 2 out, joker 4 in"),
    (OPENED, ["play 4"], "Ben: 4|Ben 4|Ben – play 4|Ben — 4|Ben legt eine Vier|Dann spielt Ben die 4 aus|Ben: „4“"),
    (
        OPENED,
        ["play 4"],
        "Ben hat die 4 gelegt.|• Ben\u00a0speelt\u00a0de\u00a04…|**Ben**: play\u200b 4|Ben\uff1a \uff14|3) Ben: 4",
    ),
    (OPENED, ["play 4", "play 6"], "Ben spielt 4, Cas spielt 6|Ben: 4; Cas: 6|Ben legt 4 und dann legt Cas 6"),
    (OPENED, ["joker 4"], "Ben: Joker 4|Ben legt einen Joker als 4|Ben speelt 🃏 4"),
    (OPENED, ["joker 4"], "Ben spielt Joker für 4|Ben spielt einen Joker mit dem Wert 4"),
    (OPENED, ["switch 2 4"], "Ben ruilt 2 in voor 4|Ben spielt einen Switch und tauscht 2 gegen 4"),
    (OPENED, ["play 4"], "Ben ist dran\nspielt 4|Ben ist am Zug und spielt 4|Ben's turn: 4"),
    (OPENED, ["play 4", "play 6"], "Ben: 4 Cas: 6|Ben legt 4 Cas legt 6"),
    (STUCK, ["help"], "Cas sitzt fest|Cas asks Ben"),
    (DEALT, ["lead 1"], "Ben is aan de beurt"),
    (MOVED, ["back blue"], "Anna trekt blauw terug|weiß: blau"),
    (MOVED, ["back blue"], "blau -1|Anna: blue -1|sie zieht blau zurück|hij zet blauw terug"),
    (MOVED, ["move red"], "red +4|Anna: rood +4|she moves red"),
    (DEALT, ["lead 0"], "I go first|ich komme raus|Anna komt uit"),
    (f"{DEALT}lead Anna\n", ["play 2", "draw joker"], "hab ne 2 gelegt\npicked up a J|ik gooi een 2 op, trek joker"),
    (CALLED, ["play 11"], "Ben: I help with the 11|Ben: ik help met de 11|er hilft mit der 11"),
    (OPENED, ["zap"], "Ben: Zap!|Ben zappt|Ben räumt ab|Ben zaps"),
    (OPENED, ["no"], "Ben: No!|Ben legt ein No! ab|Ben speelt No"),
    (BLOCKED, ["pass"], "Ben legt ein No! ab|Ben setzt aus|Ben past|Ben discards his No!|Ben muss aussetzen"),
    (DEALT, ["lead 0"], "Anna fängt an|ich fange an|Anna goes first|Anna mag beginnen|Startspieler: Anna|ik begin"),
    (DEALT, ["lead 0", "play 2"], "Anna beginnt mit der 2|Anna leads with a 2|Anna: 2"),
    (DEALT, ["lead 0", "play 2", "draw 5"], "ich beginne, spiele 2 und ziehe eine 5|ich: 2\nich: 5"),
    (HANDING, ["hand 11"], "Ben: 11|Ben gibt Cas die 11|Ben hilft mit der 11|Cas bekommt die 11 von Ben"),
    (RESCUED, ["give 3"], "Ben: 3|Ben gibt mir die 3|Ben geeft een 3 aan Anna|I get a 3 from Ben"),
    (STARTED, ROLLS, "Anna würfelt rot 4, grün 1 und blau 3|ik gooi 4 rood, 1 groen, 3 blauw|Anna: 🔴4 🟢1 🔵3"),
    (
        STARTED,
        ROLLS,
        "ich nehme rot, grün, blau und würfle rot 4, grün 1, blau 3|Anna: rot grün blau\nRot=4 Grün=1 Blau=3",
    ),
    (MOVED, ["back blue"], "ik zet blauw terug|ich ziehe Blau zurück|Anna: blau|Blau 1 zurück|weiß auf blau"),
    (MOVED, ["back blue"], "pull blue back to field 2|Anna setzt den Blauen mit Weiß zurück|Anna: blauw terug naar 2"),
    (MOVED, ["move red"], "Anna: rot|Rot 4 vor|ik zet rood vooruit|red goes to field 4|Anna zieht Rot um 4 Felder vor"),
    (
        MOVED,
        ["back blue", "move red", "move green"],
        "blau zurück, dann rot und grün ziehen|back blue. move red, green",
    ),
    (f"{STARTED}roll red 4, blue 3, green 1\n", ["move red", "move green", "move blue"], "Alle ziehen|Anna moves all"),
    (RACE, [BET], "ich wette Boot 2: Grün und Schwarz, Boot 1: Rot und Blau, Boot 3: Gelb, Orange, Boot 4: Lila"),
    (RACE, [BET], "Anna: rood en blauw in boot 1; groen en zwart in boot 2; oranje en geel in boot 3; paars in boot 4"),
    (RACE, [BET], "Anna tippt rot + blau / grün + schwarz / orange + gelb / lila"),
]


@pytest.mark.parametrize(("notes", "steps", "lines"), WORDINGS, ids=[lines[:30] for *_, lines in WORDINGS])
def test_ordinary_wording_is_read_as_its_steps(notes, steps, lines):
    assert {line: added(notes, line) for line in lines.split("|")} == dict.fromkeys(lines.split("|"), steps)


def buttons(words):
    """By the key of each text that names a step: a position, the text's blanks, and the steps."""
    red, green, blue = (words[f"uitbrekers.colour.{colour}"] for colour in ("red", "green", "blue"))
    joker, joker_as_4 = words["help.card.a.joker"], words["help.jokerAs"].format(value=4)
    three, eleven = (words["help.card.a.number"].format(card=card) for card in (3, 11))
    moves = (MOVED, {"colours": f"{green}, {red}"}, ["move green", "move red"])
    by_keys = {
        "help.step.play help.target.play": (OPENED, {"card": 4}, ["play 4"]),
        "help.step.joker": (OPENED, {"card": 4}, ["joker 4"]),
        "help.step.switch": (OPENED, {"card": 2, "laid": joker_as_4}, ["switch 2 joker 4"]),
        "help.target.trade": (f"{OPENED}joker 4\n", {"card": joker_as_4, "cards": 6}, ["switch 4 6"]),
        "help.step.zap help.target.zap.close_row": (OPENED, {}, ["zap"]),
        "help.target.zap.remove_last": (f"rules: box\n{OPENED}", {}, ["zap"]),
        "help.step.no help.target.no": (OPENED, {}, ["no"]),
        "help.step.pass help.do.pass help.key.pass": (BLOCKED, {}, ["pass"]),
        "help.step.help help.do.help help.key.help help.seat.calls help.speech.calls": (STUCK, {}, ["help"]),
        "help.step.sorry help.do.sorry help.key.sorry help.seat.sorry help.speech.sorry": (CALLED, {}, ["sorry"]),
        "help.step.give": (RESCUED, {"card": three}, ["give 3"]),
        "help.target.give": (f"{CALLED}play 11\n", {"name": "Ben"}, []),
        "help.step.hand": (HANDING, {"card": eleven}, ["hand 11"]),
        "help.entry.draw": (f"{DEALT}lead Anna\nplay 2\n", {"card": joker}, ["draw joker"]),
        "companion.leads": (DEALT, {"name": "Anna"}, ["lead 0"]),
        "uitbrekers.step.take": (STARTED, {"colours": f"{red}, {green}, {blue}"}, ROLLS[:1]),
        "uitbrekers.step.move uitbrekers.plan.move": (MOVED, {"colours": red}, ["move red"]),
        "uitbrekers.step.back uitbrekers.plan.back": (MOVED, {"colours": blue}, ["back blue"]),
        "uitbrekers.moveAll.label uitbrekers.first.label": moves,
        "uitbrekers.moveAll": (f"{STARTED}roll red 4, blue 3, green 1\nmove blue\n", {}, ["move red", "move green"]),
        "uitbrekers.dieShows": (f"{STARTED}{ROLLS[0]}\n", {"colour": red, "pips": 4}, ["roll red 4"]),
    }
    return {key: button for keys, button in by_keys.items() for key in keys.split()}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_button_that_names_a_step_is_read_as_that_step(language):
    words = texts(language)
    cases = buttons(words)
    assert {key for key in words if re.match(r"help\.(step|do|target|key|entry)\.|uitbrekers\.step\.", key)} <= {*cases}
    for key, (notes, blanks, steps) in cases.items():
        line = words[key].format_map(blanks)
        assert added(notes, line) == steps, line
        actor = refusal(f"{notes}xyzzy").facts.get("turn")
        if actor is not None and key != "help.target.give":
            assert added(notes, f"{['Anna', 'Ben', 'Cas'][actor]}: {line}") == steps, line


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", GAMES)
def test_a_house_rule_may_be_written_as_the_page_words_it(name, language):
    words = texts(language)
    for option in GAMES[name].known_options:
        key = f"{name}.option.{option.name}"
        for choice in getattr(option, "choices", []):
            assert st.Record.loads(f"{words[key]}: {words[f'{key}.{choice}']}.").options[option.name] == choice


NOTES = [
    "Spieler: Anna, Ben, Cas",
    "ich: Anna",
    "ziehe 2, 7, Joker, 11",
    "Anna fängt an",
    "spiele 2",
    "ich: ziehe 5",
    "Ben: 4",
]
SAME = st.Record.loads(f"{OPENED}play 4")


@pytest.mark.parametrize(
    "prefix",
    [
        "[20:15] ",
        "[time] ",
        "20:15 ",
        "\u200e[02.01.27, 20:15:03] Anna Meyer: ",
        "1/2/27, 8:15\u202fPM - Anna: ",
        "02-01-2027 20:15 - +31 6 12345678: ",
        "Anna, [02.01.2027 20:15]\n",
        "Anna — Today at 8:15 PM\n",
        "> ",
        "\x1b[1;32m",
        "\uf0b7\t",
        "12.\t",
    ],
)
def test_what_a_chat_or_a_list_puts_before_each_line_is_passed_over(prefix):
    assert st.Record.loads("\n".join(prefix + line for line in NOTES)) == SAME


def test_in_a_chat_each_sender_speaks_of_their_own_step_unless_they_name_another_player():
    chat = "[20:15] Ben Smit: ich spiele 4\n[20:16] Ben Smit: Cas: 6\n[20:17] Anna: 7\n[20:17] Anna: ik trek een 9"
    assert added(OPENED, chat) == ["play 4", "play 6", "play 7", "draw 9"]
    assert refusal(f"{OPENED}[20:15] Cas van Wit: 4").cause == "wrong_seat"
    assert refusal(f"{OPENED}[20:15] Dora: spielt 4").facts["word"] == "Dora"
    assert refusal(f"{OPENED}[20:15] Ben zieht: 4").cause == "illegal"


@pytest.mark.parametrize(
    "heading",
    [
        "Runde 2",
        "2. Runde",
        "--- Round 2 ---",
        "Ronde 2:",
        "**Zweite Runde**",
        "Runde 1 ist vorbei",
        "Race 1 of 3",
        "Zug 7",
    ],
)
def test_a_heading_between_the_steps_is_passed_over(heading):
    assert st.Record.loads("\n".join([heading, *NOTES[:2], heading, *NOTES[2:5], heading, *NOTES[5:]])) == SAME


def test_a_second_round_may_start_on_the_line_of_its_heading():
    assert added(CALLED, "Ben: sorry\nAnna erhält einen Punkt.\nRunde 2: ziehe 3, 4, 5, 6")[:2] == ["sorry", "draw 3"]


@pytest.mark.parametrize("name", ["O'Neil", "Jean-Luc", "Rot", "A", "Joker", "Spiel 1", "Dr. X", "🦊", "Rusty (bot)"])
def test_any_name_will_do_and_its_punctuation_may_differ(name):
    typed = name.replace("'", "’").replace("-", "\u2011").removesuffix(" (bot)")
    cards = OPENED.replace("Ben", name)
    assert added(cards, f"{typed} – play 4") == added(cards, f"{typed} legt die 4.") == ["play 4"]
    race = f"{RACE.replace('Ben', name)}{BET}\n"
    assert added(race, f"lead {typed}\n{typed} würfelt rot 4, grün 1, blau 3\nrot ziehen") == [
        "lead 1",
        *ROLLS,
        "move red",
    ]


@pytest.mark.parametrize(
    "headings",
    [
        "Spieler: Anna (ich), Ben und Cas.",
        "**Spieler** – Anna, Ben, Cas\nich = „Anna“",
        "Spieler\tAnna\tBen\tCas\nich\tAnna",
    ],
)
def test_the_headings_may_be_punctuated_freely(headings):
    assert st.Record.loads("\n".join([headings, *NOTES[2:]])) == SAME


def test_notes_whose_only_secrets_have_one_name_are_that_players():
    assert (
        st.Record.loads("\n".join([NOTES[0], "Anna zieht 2 7 Joker 11", *NOTES[3:5], "Anna zieht 5", NOTES[6]])) == SAME
    )


def test_the_bets_may_be_written_in_any_order():
    assert st.Record.loads(f"players: Anna, Ben\nBen: {OTHER_BET}\nAnna: {BET}").steps == [BET, OTHER_BET]


@pytest.mark.parametrize(
    ("notes", "line", "code", "word", "meant"),
    [
        (DEALT.replace("draw 2 7 joker 11\n", ""), "ziehe 2, 7, Jocker, 11", "unknown_step", "Jocker", "Joker"),
        (OPENED, "Ben spilt die 4", "unknown_step", "spilt", "spielt"),
        (OPENED, "Bne spielt die 4", "unknown_step", "Bne", "Ben"),
        (OPENED, "Benn spielt die 4", "unknown_step", "Benn", "Ben"),
        (OPENED, "Dora: 4", "unknown_name", "Dora", None),
        (OPENED, "Ben spielt 12", "unknown_step", "12", None),
        (OPENED, "Ben spielt nicht die 4", "unknown_step", "nicht", None),
        (OPENED, "Ben spielt 4 oder 5", "unknown_step", "oder", None),
        (OPENED, "Ben spielt 4?", "unknown_step", "?", None),
        (OPENED, "Ben spielt", "unknown_step", None, None),
        (OPENED, "Cas ist dran", "record_wrong_seat", "Cas", None),
        (OPENED, "Cas spielt 4", "record_wrong_seat", "Cas", None),
        (STUCK, "Cas bittet Anna um Hilfe", "record_not_involved", "Anna", None),
        (STUCK, "Cas ruft Anna zu Hilfe.", "record_differs", "Anna", None),
        (OPENED, "Ben entfernt die letzte Karte mit einem Zap.", "record_differs", None, None),
        (OPENED, "Die Reihe ist voll und wird abgeräumt.", "record_differs", None, None),
        (MOVED, "Anna zieht Rot auf Feld 5.", "record_differs", "5", None),
        (MOVED, "Anna zieht Rot auf den Steg.", "record_differs", None, None),
        (MOVED, "rot 5 vor", "record_differs", "5", None),
        (MOVED, "Anna schikt Blau zurück ins Gefängnis.", "unknown_step", "schikt", "schickt"),
        (STARTED, "rolled 4 1 3 2", "roll_without_colours", None, None),
        (TAKEN, "Anna würfelt 4, 1 und 3", "roll_without_colours", None, None),
        (TAKEN, "rolled 4", "roll_without_colours", None, None),
        (MOVED, "alle ziehen", "ambiguous_step", None, None),
        (
            f"{MOVED}back blue\nmove red\nmove green\nroll blue 1, green 1, black 1, white 1\n",
            "Ben: blau",
            "ambiguous_step",
            None,
            None,
        ),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_refusal_names_the_word_whose_turn_it_is_and_what_can_come_next(notes, line, code, word, meant):
    error = refusal(notes + line)
    facts, message = error.facts, str(error)
    assert (error.because or error).code == code, message
    assert (facts["line"], facts.get("word"), facts.get("meant")) == (notes.count("\n") + 1, word, meant), message
    name = facts["players"][facts["turn"]]
    assert f"the turn of '{name}'" in message
    assert f"What can come next: {facts['next'][0]}" in message
    assert word is None or f"'{word}'" in message
    for step in (facts["next"][0], facts["next"][-1]):
        assert added(notes, f"{name}: {step}") == [step]


def test_a_roll_needs_no_colours_where_they_make_no_difference():
    assert added(TAKEN, "Anna gooit 2, 2 en 2") == ["roll red 2", "roll green 2", "roll blue 2"]
    assert added(f"{TAKEN}roll red 4, blue 3\n", "würfelt eine 1") == ["roll green 1"]


def test_the_example_in_the_docs_is_read_and_refused_as_they_say():
    notes, message = examples("docs/research/notes.md", "text")
    assert st.Record.loads(notes).steps[-3:] == ["draw ?", "play 6", "draw ?"]
    mistyped = notes.replace("\n\nRunde 1", "").replace("Joker", "Jocker")
    assert str(refusal(mistyped)).startswith(message.removesuffix("...\n"))


@pytest.mark.parametrize(
    ("lines", "game"), [("ziehe 2, 3, 4, 5", "help"), ("Anna hat gewettet.\nlead 1\nspielt 2", "uitbrekers")]
)
def test_the_game_is_told_although_both_games_have_the_verb(lines, game):
    assert refusal(f"Spieler: Anna, Ben, Cas\nich: Ben\n{lines}\nJocker").facts["game"] == game


def test_a_misspelt_heading_is_not_taken_for_a_player():
    error = refusal("\n".join(NOTES).replace("Spieler", "Spiler"))
    assert (error.cause, error.facts) == ("unknown_heading", {"line": 1, "word": "Spiler", "meant": "Spieler"})


@pytest.mark.parametrize(
    ("notes", "cause"),
    [
        ("\n".join([NOTES[0], *NOTES[2:]]), "no_seat"),
        ("\n".join([NOTES[0], "ich ziehe 2 7 Joker 11"]), "no_seat"),
        (STARTED.replace("me: Anna\n", ""), "no_seat"),
        ("ziehe 2 7 Joker 11\nAnna: spiele 2", "no_players"),
    ],
)
def test_a_missing_heading_is_asked_for_and_no_line_is_blamed(notes, cause):
    error = refusal(notes)
    assert (error.cause, "line" in error.facts) == (cause, False)


def test_json_takes_one_step_in_any_words_but_no_remark_and_no_secret_without_its_mark():
    def checked(*steps):
        return st.Record("uitbrekers", {"players": 2}, ["Anna", "Ben"], [BET, *steps]).checked()

    assert checked(OTHER_BET, "Ben fängt an").steps[-1] == "lead 1"
    for steps in (["Ben has bet."], [OTHER_BET, "All the boats are full."]):
        with pytest.raises(st.BadRecord, match="not a step"):
            checked(*steps)


@pytest.mark.parametrize(
    "line", ["Ben spielt {}, " * 60, "Ben " * 70 + "legt die {}", "x{} " * 150, "Anna ruft Ben zu Hilfe {}"]
)
def test_the_work_of_reading_grows_no_faster_than_the_text(line, monkeypatch):
    words_read = []
    placed = terms.Translator.placed

    def counting(self, words, *names_win):
        words_read.append(len(words))
        return placed(self, words, *names_win)

    def work(lines):
        words_read.clear()
        refusal(OPENED + "\n".join(line.replace("{}", str(100 + number)) for number in range(lines)))
        return sum(words_read)

    monkeypatch.setattr(reader.Translator, "placed", counting)
    assert 0 < work(40) <= 4 * work(10)
