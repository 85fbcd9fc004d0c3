"""Every game in OpenSpiel. Importing this registers `spieltisch_NAME` for each."""

import json
from collections.abc import Callable, Mapping
from typing import Any

from spieltisch.adapters.limits import check_step_limit
from spieltisch.bots.match import STEP_LIMIT
from spieltisch.core.errors import IllegalStep
from spieltisch.core.game import Game
from spieltisch.core.rng import Rng
from spieltisch.core.state import CHANCE, State
from spieltisch.core.view import View
from spieltisch.extras import needs
from spieltisch.games import GAMES, load
from spieltisch.records.settings import find_option, read_value

with needs("openspiel"):
    import numpy as np
    import pyspiel

_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


def register(name: str) -> None:
    """Only a game that is added to the registry later needs this call."""
    game_type = _game_type(load(name))
    # OpenSpiel lets go of this after Python has ended, which a class survives and a function does not.
    pyspiel.register_game(game_type, type(game_type.short_name, (SpielGame,), {"name": name}))


def spiel_game(game: Game, step_limit: int = STEP_LIMIT) -> "SpielGame":
    """OpenSpiel's counterpart of one of our games, with the same options."""
    if _short_name(game) not in pyspiel.registered_names():
        register(game.name)
    loaded: SpielGame = pyspiel.load_game(_short_name(game), _parameters(game, step_limit))
    return loaded


class SpielGame(pyspiel.Game):
    name: str

    def __init__(self, parameters: Mapping[str, object] | None = None) -> None:
        given, rules = dict(parameters or {}), GAMES[self.name]
        self.step_limit = check_step_limit(given.pop("step_limit", STEP_LIMIT))
        self.game = rules({name: read_value(find_option(rules, name), value) for name, value in given.items()})
        info = pyspiel.GameInfo(
            num_distinct_actions=self.game.num_steps,
            max_chance_outcomes=self.game.num_steps,
            num_players=self.game.players,
            min_utility=0.0,
            max_utility=1.0,
            utility_sum=1.0,
            max_game_length=self.step_limit,
        )
        super().__init__(_game_type(load(self.name)), info, _parameters(self.game, self.step_limit))

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def imagine(self, view: View, rng: Rng) -> "SpielState":
        """A state, history and all, that the view's seat could not tell from the true one."""
        state = SpielState(self)
        state.checks_steps = False  # a guess at a long past may overdraw an old pile
        for step in view.imagine(rng).steps:
            state.apply_action(step)
        state.checks_steps = True
        return state

    def make_py_observer(self, kind: Any = None, parameters: Mapping[str, object] | None = None) -> "Observer":
        if parameters:
            raise ValueError("An observer takes no parameters.")
        return Observer(self.game, kind or pyspiel.IIGObservationType(perfect_recall=False))

    def __reduce__(self) -> tuple[object, ...]:
        return spiel_game, (self.game, self.step_limit)


class SpielState(pyspiel.State):
    """OpenSpiel clones and serialises the attributes."""

    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self.state: State = game.game.new_state()
        self.steps_left = game.step_limit
        self.checks_steps = True

    def current_player(self) -> int:
        actor = self.state.actor
        return _TERMINAL if actor is None or self.steps_left == 0 else _CHANCE if actor == CHANCE else actor

    def is_terminal(self) -> bool:
        return self.steps_left == 0 or self.state.is_over

    def returns(self) -> list[float]:
        """Each of k winners gets 1/k. At the step limit all share alike, which keeps the sum constant."""
        seats = range(self.state.game.players)
        winners = self.state.winners or (seats if self.steps_left == 0 else ())
        return [1 / len(winners) if seat in winners else 0.0 for seat in seats]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return self.state.chances() if self.steps_left else []

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        game: SpielGame = self.get_game()
        return game.imagine(self.state.view(player), Rng(int(sampler() * 2**53)))

    def _legal_actions(self, player: int) -> list[int]:
        return self.state.legal_steps()

    def _apply_action(self, action: int) -> None:
        if not self.checks_steps:
            self.state.perform(action)
        elif self.steps_left == 0:
            raise IllegalStep("The game has reached its step limit.", "step_limit_reached")
        else:
            self.state.apply(action)
        self.steps_left -= 1

    def _action_to_string(self, player: int, action: int) -> str:
        return self.state.spell(action)

    def __str__(self) -> str:
        """The referee's account, as in every OpenSpiel game. It is no observation."""
        return ", ".join(map(self.state.spell, self.state.steps))


class Observer:
    """Reads a view and nothing else: the player's, or a spectator's if only public information is asked for."""

    def __init__(self, game: Game, kind: Any) -> None:
        if not kind.public_info or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise ValueError("An observation has the public information, with one player's secrets or with none.")
        self._is_public = kind.private_info == pyspiel.PrivateInfoType.NONE
        self._recalls = kind.perfect_recall
        self.tensor = np.zeros(len(self._numbers(game.new_state().view(0))), np.float32)
        self.dict = {"info_state" if self._recalls else "observation": self.tensor}

    def set_from(self, state: SpielState, player: int) -> None:
        self.tensor[:] = self._numbers(self._view(state, player))

    def string_from(self, state: SpielState, player: int) -> str:
        view = self._view(state, player)
        if self._recalls:
            return view.key()
        return json.dumps({"seat": view.seat, "actor": view.actor, "scores": view.scores, **view.position_to_json()})

    def _numbers(self, view: View) -> list[float]:
        return view.information_tensor() if self._recalls else view.tensor()

    def _view(self, state: SpielState, player: int) -> View:
        return state.state.view(None if self._is_public else player)


def _short_name(game: Game) -> str:
    return f"spieltisch_{game.name}"


def _parameters(game: Game, step_limit: int) -> dict[str, object]:
    """OpenSpiel has no lists, and commas belong to its own syntax: a list is a text with spaces."""
    options = game.options.items()
    written = {name: " ".join(map(str, value)) if isinstance(value, list) else value for name, value in options}
    return {**written, "step_limit": step_limit}


def _game_type(defaults: Game) -> Any:
    players, kinds = find_option(type(defaults), "players").to_json(), pyspiel.GameType
    return kinds(
        short_name=_short_name(defaults),
        long_name=f"{defaults.title} (Spieltisch)",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.CONSTANT_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=players["high"],
        min_num_players=players["low"],
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_parameters(defaults, STEP_LIMIT),
    )


for _name in GAMES:
    register(_name)
