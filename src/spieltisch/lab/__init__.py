"""The lab: bots against each other, and studies of a game's balance."""

from spieltisch.lab.errors import BadBot, FaultyBot, LabError
from spieltisch.lab.standings import Standing, Standings, arena

__all__ = ["BadBot", "FaultyBot", "LabError", "Standing", "Standings", "arena"]
