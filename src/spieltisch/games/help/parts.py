"""What Help! has besides its rules."""

from spieltisch.bots.learned.parts import Learned
from spieltisch.games.help import from_view, statistics, terminal
from spieltisch.games.help.bot import casual, recall, sampler
from spieltisch.games.help.coach import contrast, reasons
from spieltisch.games.help.luck import HelpLuck
from spieltisch.games.help.notes.follower import HelpFollower
from spieltisch.games.help.rules.state import HelpState
from spieltisch.games.help.rules.view import HelpView
from spieltisch.parts import Parts

LEARNED = Learned("spieltisch.games.help.bot")

PARTS: Parts[HelpState, HelpView] = Parts(
    sampler=sampler.sample,
    recall=lambda game: recall.HelpRecall(game, game.setup),
    replay_view=from_view.replay_view,
    luck=HelpLuck,
    casual=casual.play,
    evaluator=LEARNED.evaluator,
    winning_chances=LEARNED.winning_chances,
    fortunes=LEARNED.fortunes,
    reason=reasons.reason,
    alike=contrast.alike,
    contrast=contrast.contrast,
    tally=statistics.count,
    follower=HelpFollower,
    picture=lambda view, names: terminal.picture(view.to_json(), names),
    narrate=terminal.SENTENCES.narrate,
    reason_in_words=terminal.reason_in_words,
    rulebook=terminal.SENTENCES.rulebook,
    schema="spieltisch.games.help.schema",
)
