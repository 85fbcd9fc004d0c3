"""The page works out a few things without asking the engine. It must get what Python gets."""

import json
import random
import subprocess

from deno import find_deno_bin

from building import page
from spieltisch.cli.play.luck_bars import ledger_of
from spieltisch.queries.challenges.envelope import LONGEST_LINK
from spieltisch.records.studying import Fortune
from spieltisch.tables.characters import CHARACTERS, marked_name


def on_the_page(module, expression, given):
    """Evaluates the expression with the module's exports as `module`."""
    script = f"""
        import * as module from "./{module}";
        const given = await new Response(Deno.stdin.readable).json();
        console.log(JSON.stringify({expression}));
    """
    command = [find_deno_bin(), "eval", script]
    return json.loads(subprocess.check_output(command, input=json.dumps(given).encode(), cwd=page.SOURCE))


def test_luck_and_skill_add_up_as_in_the_terminal():
    draw, games = random.Random(1), []
    for _ in range(500):
        players, won = draw.randint(2, 6), draw.choice([0, 0.5, 1])
        # Steps of half a percent, because the two languages round a half differently by default.
        rest, cost = draw.randint(-30, 180) / 200, draw.choice([0, draw.randint(1, 300) / 200])
        games.append(([Fortune(won - 1 / players - rest, 0, rest)] * players, cost))
    given = [([each._asdict() for each in fortunes], cost) for fortunes, cost in games]
    ledgers = on_the_page(
        "features/coach/ledger.ts", "given.map(([all, cost]) => module.ledgerOf(all, 0, cost))", given
    )
    assert [tuple(each.values()) for each in ledgers] == [ledger_of(fortunes, 0, cost) for fortunes, cost in games]


def test_a_game_from_the_journal_names_its_players_as_a_tables_record_does():
    seats = [*CHARACTERS.items(), ("Rusty 2", "casual"), ("Bot 1", "strong"), ("Rusty", None), ("Ada", None)]
    game = {"seats": [{"name": name, "bot": bot} for name, bot in seats]}
    players = on_the_page("features/journal/record-of.ts", "module.recordOf(given).players", game)
    assert players == [marked_name(name, bot) for name, bot in seats]


def test_the_page_cuts_a_pasted_challenge_at_the_longest_link():
    source = (page.SOURCE / "features/challenge/links.ts").read_text(encoding="utf-8")
    assert f"LONGEST_LINK = {LONGEST_LINK};" in source
