"""The command `join`, and its flags."""

from typing import Annotated

import typer

from spieltisch.cli.commands import app
from spieltisch.cli.flags import INTERRUPTED, fail, refusing_bad_input


@app.command()
def join(
    link: Annotated[str, typer.Argument(metavar="LINK", help="A table's invite link, in quotes.")],
    bot: Annotated[str, typer.Option(metavar="NAME", help="The bot, such as expert@0.2 or file.py:Class.")] = "strong",
    name: Annotated[
        str | None, typer.Option(metavar="TEXT", help="The bot's name at the table.", show_default="named after --bot")
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="S", help="The seed for the bot's random choices.")] = None,
    token: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Return to a seat, with the token that an earlier run printed.")
    ] = None,
    patience: Annotated[
        float, typer.Option(min=0, metavar="SECONDS", help="How long to keep retrying while the server is down.")
    ] = 600,
) -> None:
    """Seat a bot at a table, and let it play to the end."""
    from spieltisch.bots import BotSpec, affordable_effort
    from spieltisch.bots.loading import where
    from spieltisch.bots.match import BotFailed
    from spieltisch.cli.play.join_output import WatchedGuest
    from spieltisch.client import CannotPlay
    from spieltisch.client.guest import usual_name
    from spieltisch.client.invite import Invite

    with refusing_bad_input(CannotPlay):
        invite, spec = Invite.read(link), BotSpec.named(bot)
        guest = WatchedGuest(invite, spec.new_bot(seed, affordable_effort()), token, patience)
        guest.sit_down(name or usual_name(spec))
        try:
            guest.play()
        except BotFailed as failure:
            fail(f"The bot '{spec.name}' {failure}{where(failure.__cause__)}. {guest.whereabouts()}")
        except KeyboardInterrupt:
            typer.echo(f"\nStopped. {guest.whereabouts()}", err=True)
            raise typer.Exit(INTERRUPTED) from None
