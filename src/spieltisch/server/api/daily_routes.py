"""The routes for comparing a daily game: with `expert`, and with the members of a group."""

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from spieltisch.games import load
from spieltisch.queries import expert_games
from spieltisch.server.api.callers import Token, charge_for_a_computation, in_a_worker, services_of
from spieltisch.server.api.messages import Id
from spieltisch.server.api.record_messages import GameRecord
from spieltisch.server.jobs.scheduler import Priority
from spieltisch.server.live.incoming import Incoming
from spieltisch.server.live.messages import Portrayed
from spieltisch.server.storage import daily_rows
from spieltisch.tables.daily import checked_day

CHOICES_IN_A_PART = 60

router = APIRouter(prefix="/api")


class WantedExpertGame(Incoming):
    game: str
    daily: str = Field(description="The date, such as 2027-01-31.")
    luck: str = Field(description="The `luck` in the snapshot of your finished daily game.")


class ExpertResult(BaseModel):
    record: GameRecord
    scores: list[int]
    winners: list[int]


class ExpertGame(BaseModel):
    steps: int = Field(description="How many steps have been played so far.")
    result: ExpertResult | None


class DailyResult(Portrayed):
    """One member's result. The member had seat 0."""

    member: str
    yours: bool
    scores: list[int]
    winners: list[int]


class DailyResults(BaseModel):
    results: list[DailyResult]


@router.post("/daily/expert", response_model_exclude_unset=True)
async def experts_game(wanted: WantedExpertGame, request: Request) -> ExpertGame:
    """Lets `expert` play a part of the day's game in the person's seat. Ask again until there is a `result`."""
    kept: expert_games.ExpertGames = request.app.state.expert_games
    game = kept.find(wanted.game, wanted.daily, wanted.luck)
    if game.result is None:
        charge_for_a_computation(request)
        game = await in_a_worker(request, Priority.REVIEW, expert_games.played_on, game, CHOICES_IN_A_PART)
    return ExpertGame(**kept.keep(game).to_json())


@router.get("/groups/{group_id}/daily/{day}/{game}")
async def daily_results(group_id: Id, day: str, game: str, token: Token, request: Request) -> DailyResults:
    """Gives the results of the members who have finished their first attempt. The caller must be one of them."""
    asked = group_id, token, str(checked_day(day)), load(game).name
    found = await services_of(request).database.read(daily_rows.results_in_group, *asked)
    return DailyResults(results=[DailyResult(**result._asdict()) for result in found])
