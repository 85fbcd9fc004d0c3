"""The lab: bots against each other, and studies of a game's balance."""

from spieltisch.lab.errors import BadBot, FaultyBot, LabError
from spieltisch.lab.ranking.standings import Standing, Standings, arena
from spieltisch.lab.ranking.tournament import Ratings, round_robin

__all__ = ["BadBot", "FaultyBot", "LabError", "Ratings", "Standing", "Standings", "arena", "round_robin"]
