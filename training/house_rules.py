"""The options that the networks are trained under: mostly the usual ones, and now and then a house's own."""

import random

import spieltisch as st


def drawn_game(name: str, lot: random.Random) -> st.Game:
    return st.load(name, **(_help if name == "help" else _uitbrekers)(lot))


def _help(lot: random.Random) -> dict[str, object]:
    options: dict[str, object] = {"players": lot.choices([3, 4, 5], [2, 5, 3])[0]}
    usual, box = ("close_row", "helper_plays"), ("remove_last", "caller_plays")
    mixed = lot.choice([(usual[0], box[1]), (box[0], usual[1])])
    options["zap"], options["helping"] = lot.choices([usual, box, mixed], [14, 5, 1])[0]
    if lot.random() < 0.12:
        options |= {"target": lot.randint(1, 7), "hand_size": lot.randint(2, 6), "row_length": lot.randint(3, 8)}
    if lot.random() < 0.05:
        options |= {
            "numbers": [lot.randint(4, 12) for _ in range(11)],
            "specials": [lot.randint(0, 9) for _ in range(4)],
        }
    return options


def _uitbrekers(lot: random.Random) -> dict[str, object]:
    options: dict[str, object] = {"players": lot.choices([2, 3, 4, 5, 6], [2, 3, 10, 3, 2])[0]}
    if lot.random() < 0.25:
        options["counting"] = "skip_occupied"
    if lot.random() < 0.15:
        options["path_length"] = lot.choice([8, 12, 16, 20, 30, 40, 60])
    if lot.random() < 0.08:
        options["boat_values"] = [lot.randint(0, 6) for _ in range(4)]
    if lot.random() < 0.08:
        options["races"] = lot.randint(2, 4)
    return options
