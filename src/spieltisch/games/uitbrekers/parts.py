"""What De Uitbrekers has besides its rules."""

from spieltisch.games.uitbrekers import from_view, statistics, terminal
from spieltisch.games.uitbrekers.bot import casual, recall, sampler
from spieltisch.games.uitbrekers.bot.beliefs import LEARNED
from spieltisch.games.uitbrekers.coach import contrast, planning, tells
from spieltisch.games.uitbrekers.luck import UitbrekersLuck
from spieltisch.games.uitbrekers.notes.follower import UitbrekersFollower
from spieltisch.games.uitbrekers.rules.state import UitbrekersState
from spieltisch.games.uitbrekers.rules.view import UitbrekersView
from spieltisch.parts import Parts

PARTS: Parts[UitbrekersState, UitbrekersView] = Parts(
    sampler=sampler.sample,
    recall=lambda game: recall.UitbrekersRecall(game, game.setup),
    replay_view=from_view.replay_view,
    luck=UitbrekersLuck,
    casual=casual.play,
    evaluator=LEARNED.evaluator,
    winning_chances=LEARNED.winning_chances,
    fortunes=LEARNED.fortunes,
    alike=contrast.alike,
    contrast=contrast.contrast,
    turn_coach=planning.turn_coach,
    tells=tells.tells,
    tally=statistics.count,
    follower=UitbrekersFollower,
    picture=lambda view, names: terminal.picture(view.to_json(), names),
    narrate=terminal.narrate,
    reason_in_words=terminal.reason_in_words,
    rulebook=terminal.SENTENCES.rulebook,
    schema="spieltisch.games.uitbrekers.schema",
)
