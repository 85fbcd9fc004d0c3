"""What each reason of Help! claims, in plain Python on the views' JSON. It shares no code with the coach."""

from collections import Counter

from tests.engine.scripting import play

CARDS = [*map(str, range(1, 12)), "joker", "switch", "zap", "no"]


def table(state, seat):
    return state.view(seat).position_to_json()


def last_value(seen):
    return seen["row"][-1]["value"] if seen["row"] else 0


def numbers(cards):
    return sorted(int(card) for card in cards if card.isdigit())


def fits_more(card, than):
    return than.isdigit() and (card in ("joker", "no") or (card.isdigit() and int(card) > int(than)))


def made_up_odds(state, rng):
    weights = [rng.fraction() for _ in range(15)]
    weights[state.game.players * (state.game.players + 1) // 2 :] = []
    return [weight / sum(weights) for weight in weights] + [0.0] * (15 - len(weights))


def risk(odds, seat, players):
    """In percent. Two seats lose a round together, or one scores alone."""
    ways = [(one, other) for one in range(players) for other in range(one + 1)]
    return round(100 * sum(p for way, p in zip(ways, odds, strict=False) if (seat in way) == (way[0] != way[1])))


class Choice:
    """A step in a real state, and the table that it leaves."""

    def __init__(self, state, text, odds=None):
        self.state, self.text, self.odds, self.seat = state, text, odds, state.actor
        self.options, self.players = state.view(None).to_json()["options"], state.game.players
        self.before = table(state, self.seat)
        self.following = play(state.copy(), text)
        self.after = table(self.following, self.seat)
        self.held, self.hand = self.before["hands"][self.seat], self.after["hands"][self.seat]
        self.row = [place["value"] for place in self.after["row"]]
        handed, is_last_place = self.after["handed"], len(self.row) + 1 == self.options["row_length"]
        if handed == "switch" or (handed == "joker" and not is_last_place):
            self.row = None  # the caller has yet to decide
        elif handed == "zap":
            self.row = self.row[:-1] if self.options["zap"] == "remove_last" else []
        elif handed not in (None, "no"):
            self.row = [] if is_last_place else [*self.row, int(handed)]
        self.last = None if self.row is None else max(self.row, default=0)

    def higher(self, value):
        unseen = Counter(dict(zip(CARDS, self.options["numbers"], strict=False)))
        unseen.subtract([*self.held, *self.before["discards"], *(place["card"] for place in self.before["row"])])
        unseen.subtract([self.before["handed"] or "no"])
        return sum(number > value for number in numbers(unseen.elements()))

    def neighbour(self, ahead):
        return (self.seat + (ahead if self.before["clockwise"] else -ahead)) % self.players

    def is_asked_by(self, seat):
        is_own_turn = self.before["caller"] in (None, self.seat)
        return is_own_turn and seat == self.neighbour(1) and not {seat, self.seat} & set(self.after["behind_no"])

    def has_a_card_that_fits(self):
        values = [*numbers(self.hand), *(range(1, 12) if "joker" in self.hand else [])]
        gaps = list(zip([0, *self.row], [*self.row[1:], 12], strict=False)) if self.row else []
        can_switch = self.options["helping"] == "caller_plays" or any(a < v < b for v in values for a, b in gaps)
        return (
            any(number > self.last for number in numbers(self.hand))
            or bool({"joker", "no"} & set(self.hand))
            or ("zap" in self.hand and (self.row != [] or self.options["zap"] == "close_row"))
            or ("switch" in self.hand and self.row != [] and can_switch)
        )


def alone(at):
    """What `reason` says of one step."""
    fitting = [number for number in numbers(at.held) if number > last_value(at.before)]
    laid = at.text.startswith(("play", "hand"))
    return {
        "keep_high": lambda card, kept: (
            laid and at.text.split()[1] == card and fitting[0] == int(card) < int(kept) in fitting
        ),
        "keep_special": lambda kept: laid and set(kept) == set(at.held) & set(CARDS[11:]) != set(),
        "high_row": lambda value, higher, unseen: (
            last_value(at.before) < value == at.last
            and higher == at.higher(value)
            and unseen == at.before["pile_size"] + sum(at.before["hand_sizes"]) - len(at.held)
        ),
        "fresh_row": lambda: at.before["row"] and at.row == [],
        "trade_up": lambda card, taken: (
            Counter([*at.hand, card, "switch"]) == Counter([*at.held, taken, *filter(None, [at.before["handed"]])])
            and CARDS.index(taken) > CARDS.index(card)
        ),
        "out_of_reach": lambda: at.seat in at.after["behind_no"],
        "no_number_fits": lambda value: value == last_value(at.before) and not fitting and at.text[:4] != "give",
        "give_lowest": lambda card: at.text == f"give {card}" and card == str(numbers(at.held)[0]),
    }


def without_alternative(at):
    def leaves(step):
        return Choice(at.state, at.state.spell(step)).after

    return {"all_the_same": lambda: all(leaves(step) == at.after for step in at.state.legal_steps())}


def against(at, other):
    """What `contrast` says: true of the one step, and not of the other."""
    own, others = alone(at), alone(other)
    gained, lost = Counter(at.hand) - Counter(other.hand), Counter(other.hand) - Counter(at.hand)

    def only_here(code):
        return lambda **facts: own[code](**facts) and not others[code](**facts)

    def saves(card):
        return card in gained and card in at.held

    def lower(value, other_value):
        return (value, other_value) == (at.last, other.last) and value > 0 and at.higher(value) > at.higher(other_value)

    def risks(seat):
        return tuple(risk(each.odds, seat, at.players) for each in (at, other))

    return {
        **{code: only_here(code) for code in ("fresh_row", "trade_up", "out_of_reach", "give_lowest")},
        "high_row": lambda **facts: own["high_row"](**facts) and at.higher(at.last) < at.higher(other.last),
        "keep_high": lambda card, kept: own["keep_high"](card, kept) and saves(kept),
        "keep_special": lambda kept: kept and all(saves(card) and not card.isdigit() for card in kept),
        "keep_card": lambda kept: saves(kept) and all(fits_more(kept, card) for card in lost),
        "can_help": lambda seat: (
            at.is_asked_by(seat) and at.has_a_card_that_fits() and not other.has_a_card_that_fits()
        ),
        "arm_helper": lambda seat, card: (
            at.text == f"give {card}"
            and fits_more(card, other.text.split()[1])
            and seat == at.before["helper"] == at.neighbour(-1)
        ),
        "spare_next": lambda seat, **values: at.is_asked_by(seat) and lower(**values),
        "lower_row": lower,
        "higher_row": lambda value: value == at.last and at.higher(value) < at.higher(other.last),
        "fuller_row": lambda left: left == at.options["row_length"] - len(at.row) and len(at.row) > len(other.row),
        "safer": lambda percent, other_percent: (percent, other_percent) == risks(at.seat) and percent < other_percent,
        "rival_loses": lambda seat, percent, other_percent: (
            seat != at.seat and (percent, other_percent) == risks(seat) and percent > other_percent
        ),
    }
