"""Where the names of earlier releases are today, so that programs and pickles which use their paths keep working.

Names in the table leave out `spieltisch.`. Nothing is imported for it until an old name is asked for.
"""

import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from operator import attrgetter
from types import ModuleType
from typing import Any

PREFIX = "spieltisch."


class To:
    """The modules that offer an old module's names, the first one first, and `OldName="NewName"` for renamed ones.

    A module or package that still exists, but has lost names, is among its own modules.
    """

    def __init__(self, *modules: str, **renamed: str) -> None:
        self.modules = modules
        self.renamed = renamed


MOVED = {
    "bots.search": To("bots.search", "bots.coach"),
    "core.bot": To("bots.protocol"),
    "core.game": To("core.game", "parts", Outlook="Evaluator"),
    "core.luck": To("bots.luck"),
    "core.match": To("bots.match"),
    "core.odds": To("bots.odds"),
    "core.outlook": To("bots.evaluator", Outlook="Evaluator"),
    "core.picture": To("parts.picture"),
    "core.styles": To("bots.styles"),
    "core.tally": To("parts.tally"),
    "games.help.beliefs": To("games.help.bot.sampler"),
    "games.help.cards": To("games.help.rules.cards"),
    "games.help.events": To("games.help.rules.events"),
    "games.help.objections": To("games.help.rules.objections"),
    "games.help.options": To("games.help.rules.options"),
    "games.help.puzzle": To("games.help.bot.solver"),
    "games.help.reasons": To("games.help.coach.reasons"),
    "games.help.row": To("games.help.rules.row"),
    "games.help.rule_of_thumb": To("games.help.bot.casual"),
    "games.help.rules": To("games.help.rules", "games.help.rules.state"),
    "games.help.standings": To("games.help.bot.standings"),
    "games.help.steps": To("games.help.rules.steps"),
    "games.help.view": To("games.help.rules.view"),
    "games.uitbrekers.beliefs": To("games.uitbrekers.bot.sampler"),
    "games.uitbrekers.bets": To("games.uitbrekers.rules.bets"),
    "games.uitbrekers.board": To("games.uitbrekers.rules.board"),
    "games.uitbrekers.dice": To("games.uitbrekers.rules.dice"),
    "games.uitbrekers.events": To("games.uitbrekers.rules.events"),
    "games.uitbrekers.objections": To("games.uitbrekers.rules.objections"),
    "games.uitbrekers.options": To("games.uitbrekers.rules.options"),
    "games.uitbrekers.pieces": To("games.uitbrekers.rules.pieces"),
    "games.uitbrekers.reasons": To("games.uitbrekers.coach.reasons", "games.uitbrekers.coach.stakes"),
    "games.uitbrekers.rule_of_thumb": To("games.uitbrekers.bot.casual"),
    "games.uitbrekers.rules": To("games.uitbrekers.rules", "games.uitbrekers.rules.state"),
    "games.uitbrekers.steps": To("games.uitbrekers.rules.steps"),
    "games.uitbrekers.tells": To("games.uitbrekers.coach.tells"),
    "games.uitbrekers.view": To("games.uitbrekers.rules.view"),
    "server.callers": To("server.api.callers", host_of="services_of"),
    "server.clerk": To("server.released", "server.storage.async_store"),
    "server.coach_routes": To(
        "server.api.coach_routes", "server.api.callers", REQUESTS_WORTH_A_SEARCH="REQUESTS_WORTH_A_COMPUTATION"
    ),
    "server.database": To("server.storage.database", "server.storage.addresses"),
    "server.errors": To("server.tables.refusals", "server.settings"),
    "server.front_desk": To(
        "server.api.site_routes", "server.api.callers", REQUESTS_WORTH_A_QR_CODE="REQUESTS_WORTH_A_COMPUTATION"
    ),
    "server.guards": To("server.api.guards"),
    "server.host": To("server.released", "server.services", "server.jobs.due_work", TABLES_IN_A_ROUND="LEASES_AT_ONCE"),
    "server.limits": To("server.settings", "server.api.quotas"),
    "server.live": To("server.live", "server.api.socket_routes"),
    "server.messages": To("server.api.messages", "server.live.messages", "server.jobs.coaching"),
    "server.migrations": To("server.storage.migrations"),
    "server.migrations.versions": To("server.storage.migrations.versions"),
    **{
        f"server.migrations.versions.{name}": To(f"server.storage.migrations.versions.{name}")
        for name in ("v1_tables_seats_steps", "v2_invites_timers_rematches")
    },
    "server.peers": To("server.live.peers", REPORTS_BETWEEN_FULL_ONES="ROUNDS_BETWEEN_SIGNS_OF_LIFE"),
    "server.presence": To("server.live.presence"),
    "server.replays": To("server.api.record_routes"),
    "server.request_heads": To("server.api.request_heads"),
    "server.reviewing": To("server.jobs.coaching"),
    "server.rooms": To("server.live.rooms"),
    "server.routes": To("server.api.table_routes"),
    "server.schema": To("server.storage.schema", steps="changes"),
    "server.seat": To("server.tables.seat"),
    "server.seat_routes": To("server.api.seat_routes"),
    "server.seating": To("server.tables.seating", "server.released"),
    "server.snapshots": To("server.live.snapshots"),
    "server.steward": To(
        "server.released", "server.jobs.due_work", "server.jobs.rounds", RETRY_SECONDS_AFTER_A_FAULT="RETRY_SECONDS"
    ),
    "server.store": To(
        "server.storage.store", "server.released", "server.storage.leases", "server.storage.news", BOTS_GRACE="LEASE"
    ),
    "server.table": To("server.tables.table"),
    "server.workers": To("server.released", "server.jobs.scheduler"),
}

METHODS = {
    "games.help.rules.view": {
        "HelpView.guess_steps": "games.help.bot.sampler:sample",
        "HelpView.position": "games.help.bot.position:position",
    },
    "games.uitbrekers.rules.board": {"Board.foremost": "games.uitbrekers.bot.casual:foremost"},
    "games.uitbrekers.rules.view": {"UitbrekersView.guess_steps": "games.uitbrekers.bot.sampler:sample"},
    "server.storage.store": {"Store.due": "server.released:due", "Store.save": "server.released:save"},
    "server.tables.table": {
        "Table.after": "server.released:after",
        "Table.answered": "server.tables.answers:answered",
        "Table.bot_to_act": "server.released:bot_to_act",
        "Table.moments_since": "server.released:moments_since",
        "Table.rewound": "server.tables.moments:rewound",
    },
}
"""Methods that have become functions, by the module that has their class today."""

_PARENTS = {name.rpartition(".")[0] for name in MOVED}
_SERVED = {PREFIX + name for name in (*MOVED, *METHODS, *_PARENTS)}


def install() -> None:
    sys.meta_path.insert(0, _Finder())
    for name in _SERVED.intersection(sys.modules):
        _add_old_names(sys.modules[name])


class _Finder:
    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if name not in _SERVED:
            return None
        short = name.removeprefix(PREFIX)
        if _is_gone(short):
            return ModuleSpec(name, _Loader(), is_package=short in _PARENTS)  # type: ignore[arg-type]
        spec = PathFinder.find_spec(name, path)
        if spec is not None:
            spec.loader = _Loader(spec.loader)  # type: ignore[assignment]
        return spec


class _Loader:
    """Loads a module as its own loader does, or an empty one if it is gone, and then adds its old names."""

    def __init__(self, own: Any = None) -> None:
        self._own = own

    def __getattr__(self, name: str) -> Any:
        return getattr(self._own, name)

    def create_module(self, spec: ModuleSpec) -> Any:
        return self._own and self._own.create_module(spec)

    def exec_module(self, module: ModuleType) -> None:
        if self._own:
            self._own.exec_module(module)
        _add_old_names(module)


def _is_gone(name: str) -> bool:
    return name in MOVED and name not in MOVED[name].modules


def _add_old_names(module: ModuleType) -> None:
    short = module.__name__.removeprefix(PREFIX)
    for method, function in METHODS.get(short, {}).items():
        owner, _, name = method.partition(".")
        setattr(getattr(module, owner), name, _as_method(function))
    if short in MOVED or short in _PARENTS:
        vars(module)["__getattr__"] = lambda name: _look_up(module, name)
    if _is_gone(short):
        vars(module)["__dir__"] = lambda: _look_up(module, "__all__")


def _as_method(function: str) -> Callable[..., Any]:
    module, _, name = function.partition(":")
    return lambda *arguments, **named: getattr(import_module(PREFIX + module), name)(*arguments, **named)


def _look_up(module: ModuleType, name: str) -> Any:
    """For a name that the module itself does not have."""
    short = module.__name__.removeprefix(PREFIX)
    if f"{short}.{name}" in MOVED:
        return import_module(f"{module.__name__}.{name}")
    if short in MOVED and name == "__all__":
        offered = [name for home in (module, *_homes(short)) for name in vars(home) if not name.startswith("_")]
        return sorted({*offered, *MOVED[short].renamed})
    if short in MOVED and not name.startswith("__") and not _has_submodule(module, name):
        new_name = MOVED[short].renamed.get(name, name)
        for home in (*_homes(short), module):
            if new_name.partition(".")[0] in vars(home):
                return attrgetter(new_name)(home)
    raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")


def _homes(old: str) -> list[ModuleType]:
    return [import_module(PREFIX + new) for new in MOVED[old].modules if new != old]


def _has_submodule(package: ModuleType, name: str) -> bool:
    """`from package import submodule` asks for an attribute first, and must not set off other imports."""
    path = vars(package).get("__path__")
    return path is not None and PathFinder.find_spec(f"{package.__name__}.{name}", path) is not None
