"""A luck text gives two people the same cards and dice, at fair odds, and stays secret until the game is over."""

import json
from collections import Counter, defaultdict
from pathlib import Path

import pytest
from scipy import stats

import spieltisch as st
from spieltisch.browser.opening import WantedSeat, WantedTable, rematch_of
from spieltisch.games.help.rules import cards
from spieltisch.tables import answers, proposals, seating
from spieltisch.tables.bot_turn import after_bot
from spieltisch.tables.refusals import BadRequest
from spieltisch.tables.snapshots import snapshot
from spieltisch.tables.sources import Sources

OPTIONS = {"help": {"target": 2}, "uitbrekers": {"path_length": 8, "races": 2}}
ANNA, BOT = WantedSeat("Anna"), WantedSeat(bot="casual")
PINNED = json.loads((Path(__file__).parents[1] / "stored/luck.json").read_bytes())


def opened(game, luck, seats=(ANNA, BOT, BOT), steps=(), **options):
    wanted = WantedTable(game, list(seats), OPTIONS[game] | options, steps=list(steps), luck=luck)
    return seating.new_table(wanted, "table", "group", Sources())


def after_a_step(table, rng):
    if table.bot_turn:
        return after_bot(table)
    view = table.view(0)
    return answers.answered(table, 0, table.prompts[0], view.spell(rng.choice(view.legal_steps())))


def finished(table, choices=1):
    rng = st.Rng(choices)
    while not table.is_over:
        table = after_a_step(table, rng)
    return table


def played(game, luck, choices, **options):
    """Everybody chooses at random. Yields the state and the step each time that chance acts."""
    state, rng = st.load(game, **options).new_state(), st.Rng(choices)
    while not state.is_over:
        if state.actor == st.CHANCE:
            yield state, (step := state.game.parts.luck(luck, state).chance_step())
        else:
            step = rng.choice(state.legal_steps())
        state.apply(step)


@pytest.mark.parametrize("game", OPTIONS)
def test_the_same_text_and_choices_give_the_same_game(game):
    one, again, other = (finished(opened(game, luck)) for luck in ("Café", " Cafe\u0301 ", "Cafe"))
    assert one.steps == again.steps != other.steps


@pytest.mark.parametrize("pinned", PINNED, ids=lambda pinned: pinned["game"])
def test_a_text_gives_the_luck_that_it_always_gave(pinned):
    assert " / ".join(finished(opened(pinned["game"], pinned["luck"])).steps) == pinned["steps"]


def pips_by_turn(table):
    race, turn, found = 0, 0, defaultdict(list)
    for step in table.steps:
        if step.startswith("lead"):
            race, turn = race + 1, 0
        turn += step.startswith("take")
        if step.startswith("roll"):
            found[race, turn].append(step.split()[-1])
    return found


@pytest.mark.parametrize("text", "abcd")
def test_in_a_race_other_choices_meet_the_same_bets_first_players_and_pips(text):
    tables = [finished(opened("uitbrekers", text), choices) for choices in (1, 2)]
    one, other = map(pips_by_turn, tables)
    shared = [(one[turn], other[turn]) for turn in one.keys() & other.keys()]
    assert any(len(a) != len(b) for a, b in shared)
    assert all(a[: len(b)] == b[: len(a)] for a, b in shared)
    starts = [
        [step.text for step in table.log if step.seat != 0 and step.text.startswith(("bet", "lead"))]
        for table in tables
    ]
    assert starts[0] == starts[1]
    assert len(starts[0]) == 6


def test_in_help_each_seat_draws_the_same_cards_while_its_stack_lasts():
    compared = uneven = 0
    for luck in map(str, range(20)):
        draws = [defaultdict(list), defaultdict(list)]
        for choices, found in enumerate(draws):
            for state, step in played("help", luck, choices, players=4, target=3):
                deck = cards.size(state.setup.deck)
                hand = found[state.round, state.player]
                if state.spell(step).startswith("draw") and len(hand) < deck // 4 - 2 and not state.reshuffled:
                    hand.append(step)
        for key in draws[0].keys() & draws[1].keys():
            one, other = draws[0][key], draws[1][key]
            assert one[: len(other)] == other[: len(one)]
            compared, uneven = compared + min(len(one), len(other)), uneven + (len(one) != len(other))
    assert compared > 1500
    assert uneven > 50


def test_two_different_games_of_help_get_the_same_deals():
    deals = [
        [(state.round, step) for state, step in played("help", "deal", choices, target=4) if state.phase == 0]
        for choices in (1, 2)
    ]
    shared = min(map(len, deals))
    assert deals[0][:shared] == deals[1][:shared]
    assert deals[0][shared - 1][0] >= 4


def ranks(occasions):
    """Where each outcome falls in its own distribution. With fair odds these are uniform and independent."""
    jitter = st.Rng(0)
    for state, step in occasions:
        odds = dict(state.chances())
        yield sum(odds[other] for other in odds if other < step) + jitter.fraction() * odds[step]


def assert_fair(found):
    singles = Counter(int(rank * 12) for rank in found)
    pairs = Counter((int(one * 6), int(other * 6)) for one, other in zip(found[::2], found[1::2], strict=False))
    assert stats.chisquare([singles[part] for part in range(12)]).pvalue > 0.001
    assert stats.chisquare([pairs[one, other] for one in range(6) for other in range(6)]).pvalue > 0.001


@pytest.mark.parametrize(("game", "games"), [("help", 60), ("uitbrekers", 60)])
def test_the_odds_are_those_of_a_fair_shuffle_and_fair_dice(game, games):
    found = list(ranks(each for number in range(games) for each in played(game, f"luck {number}", number)))
    assert len(found) > 4000
    assert_fair(found)


def test_the_odds_stay_fair_where_stacks_run_out_and_the_pile_is_reshuffled():
    def late_draws():
        for number in range(60):
            state, bot = st.load("help", players=5, row_length=3).new_state(), st.bot("casual", number)
            while not state.is_over and len(state.steps) < 400:
                if state.actor != st.CHANCE:
                    state.apply(bot.choose(state.view(state.actor)))
                    continue
                step = state.game.parts.luck(str(number), state).chance_step()
                if state.pile_size < 10 or state.reshuffled:
                    yield state, step
                state.apply(step)

    found = list(ranks(late_draws()))
    assert len(found) > 2000
    assert_fair(found)


def test_the_odds_stay_fair_after_a_records_draws():
    state = st.load("help").new_state()
    for _ in range(3):
        state.apply(state.parse("draw 7"))
    assert_fair(list(ranks((state, state.game.parts.luck(str(n), state).chance_step()) for n in range(4000))))


@pytest.mark.parametrize("game", OPTIONS)
def test_a_takeback_brings_the_same_luck_again(game):
    table, rng = opened(game, "back"), st.Rng(3)
    while len(table.steps) < 30 or 0 not in table.prompts:
        table = after_a_step(table, rng)
    ahead = after_a_step(table, st.Rng(4))
    back = proposals.asked_to_take_back(ahead, 0, ahead.version)
    assert back.steps == table.steps
    assert finished(back, 5).steps == finished(table, 5).steps


@pytest.mark.parametrize("game", OPTIONS)
def test_an_ordinary_game_has_a_secret_text_that_shows_at_its_end_and_gives_that_game_again(game):
    table, rng = opened(game, None), st.Rng(1)
    assert table.terms.luck != opened(game, None).terms.luck
    while not table.is_over:
        assert all(table.terms.luck.encode() not in snapshot(table, seat) for seat in (0, None))
        table = after_a_step(table, rng)
    shown = json.loads(snapshot(table, 0))["luck"]
    assert finished(opened(game, shown)).steps == table.steps


def test_a_rematch_has_new_luck():
    table = finished(opened("help", "once"))
    terms = rematch_of(table, table).terms
    assert terms.luck not in (None, "once")
    assert (table.terms.is_luck_brought, terms.is_luck_brought) == (True, False)


@pytest.mark.parametrize("seats", [(ANNA, WantedSeat("Ben"), BOT), (ANNA, WantedSeat(), BOT), (WantedSeat(), BOT, BOT)])
def test_a_table_for_more_than_one_person_has_no_luck_text(seats):
    assert opened("help", None, seats).terms.luck is None
    with pytest.raises(BadRequest) as refused:
        opened("help", "ours", seats)
    assert refused.value.code == "not_alone"


@pytest.mark.parametrize("text", ["", " ", "a\nb", "\0", "\ud800", "x" * 201])
def test_a_luck_text_is_one_visible_line(text):
    with pytest.raises(BadRequest, match="luck: a luck text"):
        opened("help", text)
