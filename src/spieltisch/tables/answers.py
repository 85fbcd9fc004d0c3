"""A person's answer to a prompt. A refusal says what became of that prompt, so that any step can be sent again."""

from contextlib import suppress

from spieltisch.core.errors import UnreadableStep
from spieltisch.tables.changes import Cut, Step
from spieltisch.tables.refusals import NotNow, game_over
from spieltisch.tables.table import Table, prompt_name


def answered(table: Table, seat: int, prompt: str, text: str) -> Table:
    if table.prompts.get(seat) == prompt and not table.seats[seat].stand_in:
        return table.with_step(seat, text, "person")
    refusal = _what_became_of(table, seat, prompt, text) or _why_not_now(table, seat)
    if table.is_over:  # programs know the end by these words
        raise NotNow(str(game_over()), refusal.code, **refusal.facts)
    raise refusal


def _what_became_of(table: Table, seat: int, prompt: str, text: str) -> NotNow | None:
    """Only a seat's own steps are looked at: comparing with another's would let a secret be guessed."""
    answer: Step | None = None
    cut: Cut | None = None
    for change in table.log:
        if isinstance(change, Cut):
            cut = change
            if answer and answer.version > cut.back_to:
                return NotNow("The step for this prompt has been taken back.", "cut_back", version=cut.version)
        elif isinstance(change, Step) and change.seat == seat and prompt_name(change.place, cut) == prompt:
            answer = change
    if answer is None:
        return None
    facts = {"step": answer.text, "version": answer.version}
    if answer.author == "bot":
        return NotNow("A bot has answered this prompt for the seat.", "bot_moved", **facts)
    with suppress(UnreadableStep):
        if table.state.parse(text) == table.state.parse(answer.text):
            return NotNow("This step is stored already.", "already_stored", **facts)
    return NotNow("This prompt has been answered with another step.", "answered_otherwise", **facts)


def _why_not_now(table: Table, seat: int) -> NotNow:
    if table.is_over:
        return game_over()
    if not table.has_started:
        return NotNow("The game starts once no seat is open.", "not_started")
    if level := table.seats[seat].stand_in:
        return NotNow("A bot is playing this seat. Take it back first.", "stand_in_plays", bot=level)
    if seat not in table.prompts:
        return NotNow("It is not this seat's turn.", "not_your_turn", waiting_for=list(table.prompts))
    return NotNow("This prompt is stale: the table has moved on.", "stale_prompt", prompt=table.prompts[seat])
