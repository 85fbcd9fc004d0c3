"""A review of a game, in parts. Each is a short job that stands alone: any worker of any server can do the next."""

from spieltisch.bots import affordable_effort, coach
from spieltisch.core.state import CHANCE
from spieltisch.records import Record
from spieltisch.server.messages import Chances, ReviewPart, Slip

POINTS_IN_THE_CHART = 100
POINTS_IN_A_PART = 10
CHOICES_IN_A_PART = 2


def review_part(record: Record, seat: int, start: int) -> ReviewPart:
    """Seeded by the steps' numbers, so the same game always gets the same review."""
    last, effort = len(record.steps), affordable_effort()
    stops = [number for number, state in enumerate(record.states()) if state.actor != CHANCE]
    charted = {*stops[:: len(stops) // POINTS_IN_THE_CHART + 1], last}
    part, judged = ReviewPart(chances=[], slips=[], tells=[], next=None), 0
    for number, state in enumerate(record.states()):
        if number < start:
            continue
        if judged == CHOICES_IN_A_PART or len(part.chances) == POINTS_IN_A_PART:
            part.next = number
            break
        if number in charted:
            part.chances.append(Chances(steps=number, shares=coach.winning_chances(state, number, effort)))
        if number == last:
            part.tells = coach.tells(state, seat)
        elif state.actor == seat and len(state.legal_steps()) > 1:
            judged += 1
            taken = state.parse(record.steps[number])
            if verdict := coach.judge(state.view(seat), taken, number, effort):
                part.slips.append(Slip(steps=number, taken=state.spell(taken), **verdict))
    return part
