"""What the API's description says about whole groups of routes. docs/reference/routes.md is generated from it."""

from typing import NamedTuple

from fastapi import APIRouter

from spieltisch.server.api import (
    challenge_routes,
    coach_routes,
    cookie_routes,
    daily_routes,
    group_routes,
    journal_routes,
    notice_routes,
    people_routes,
    record_routes,
    screen_routes,
    seat_routes,
    site_routes,
    socket_routes,
    table_routes,
    talk_routes,
)

ABOUT_ALL_ROUTES = """
    Bodies and answers are JSON. A token goes in the header `Authorization: Bearer TOKEN`. Wherever a route needs the
    token of a seat or a member, you can send a seat token or that person's device token. Every error is a `Problem`,
    and docs/reference/errors.md explains the codes.

    The server's host can change most limits, which docs/reference/commands.md#limits lists. These are fixed:

    - A request or a socket's message may hold 1,000 values, counting every list item and field. Records and a new
      table's `steps` are not counted.
    - The headers may have 64 kB, and must arrive within 30 seconds. A body may pause for 30 seconds.
    - A name is one line of up to 40 characters, in any script. The server trims it, converts it to Unicode's NFC, and
      then counts its code points. It drops direction overrides, embeddings and isolates, which could reverse the
      sentence around the name. The same goes for a line of chat, which may have 280 characters.

    Some requests count as several toward the rate limit:

    - Each kB of a body counts as one more, and so does each 10 kB of an answer beyond the first 100 kB.
    - A request that makes the server compute counts as 100. That is a hint, a review, the daily expert's game,
      a challenge, a QR code, a push subscription, a wrong key, listing a person's tables, adding a game, or merging two
      people.
    - A new table counts one more for every 5 of its given `steps`. Adopting seats counts 5 for each token.
    - Once a table has had 1,000 changes, a takeback counts one more for every 5 further changes, and opening its socket
      one more for every 100.
    - `POST /api/me/journal` counts as 10, plus one for every 10 kB and every 5 items that it sends. It counts 100 more
      if it adds finished tables, or brings more than 20 items.
"""


class Topic(NamedTuple):
    routers: list[APIRouter]
    about: str


TOPICS = {
    "Tables": Topic(
        [table_routes.router],
        """
        A table runs one game. Anyone who knows its id can watch it. A table where only bots play stops after 20,000
        steps, because some house rules never end. All such tables share 500 steps a second, or 50 while people are
        playing on the server.
        """,
    ),
    "Seats": Topic(
        [seat_routes.router],
        """
        A table's hosts are the seats that were named when it was opened, or the first guest if a screen opened it. Any
        guest may act as a host if there is none. So may any guest from five minutes after the opening, while no host
        has a socket open.
        """,
    ),
    "Sockets": Topic(
        [socket_routes.router],
        """
        These are WebSockets. Send the first message within ten seconds. After a `Problem`, the server closes the
        socket with the code 4000 plus the error's HTTP status. It also closes a socket that answers no ping for 15
        seconds. After its first message, a table's socket also takes `SocketAnswer` and `Looking`.
        """,
    ),
    "Records": Topic(
        [record_routes.router],
        """
        These routes store nothing. A record may have 16 MB, and 500 lists, objects and fields. A position can be shown
        within its first 100,000 steps. A record of one seat's knowledge gives only that seat's views, hints and review.
        A record that is larger than `body_bytes` and has no `Content-Length` counts as 16 MB toward the rate limit.
        """,
    ),
    "Coach": Topic(
        [coach_routes.router],
        """
        docs/research/coach.md explains the method. A record to review may have 20,000 steps.
        """,
    ),
    "People": Topic(
        [people_routes.router, cookie_routes.router],
        """
        A person has no account, only devices. Each device has a token, `device.SECRET`, which works for all of the
        person's seats and groups. People who share a device count as several members of one person, and
        `device.SECRET.2` then means seat 2. The server stores only hashes of tokens and private links.
        """,
    ),
    "Groups": Topic(
        [group_routes.router],
        """
        A group is the people who play one game after another, and every table belongs to one. Its members are those
        who sat at its first table, and those who joined with its link. A group may have 30 members.
        """,
    ),
    "Chat": Topic(
        [talk_routes.router],
        """
        The players' chat belongs to their group, and only its members can read it. The spectators' chat belongs to
        the table, and no seat gets it. Each chat keeps its last 200 lines.
        """,
    ),
    "Notices": Topic(
        [notice_routes.router],
        """
        A notice is a Web Push notification, sent to each of a person's subscribed devices. Its content is a
        `PushMessage`. It is sent two seconds after the change, unless its reason has passed or the person is looking at
        the table. A person is looking while a socket follows one of their seats and has not said `{"looking": false}`.
        If they stop looking while someone waits for them, they get the notice within five seconds. The push service
        keeps a notice for a day, or until the person's clock runs out.

        The server follows no redirect, and gives a push service 15 seconds. After 404 or 410 it deletes the
        subscription. After 406, 429, 5xx or a failed connection it retries three times in six minutes, or later if
        `Retry-After` asks for that. It drops a notice that would have to wait for more than a day. A crash of the
        server never repeats a notice.
        """,
    ),
    "Screens": Topic(
        [screen_routes.router],
        """
        A screen, such as a television, shows a group's games to the room. It gets what a spectator gets, and the
        group's members, wins and next game. It never gets a secret of the game or the players' chat, and it cannot
        move. It makes its own token: `screen.` followed by 22 to 128 random characters of `A-Za-z0-9_-`. A screen is
        attached to one group at a time, and a group may have four screens.

        A screen can either show a code that a member types, or open a table itself by sending its token as `screen`.
        It should then ask for as many seats as the game allows, because the first guest can start with fewer. It
        shows a table by opening the table's socket with `{"token": null, "screen": TOKEN}`.

        While the group's first table is a lobby, the screen knows its invite, which later leads to the group.
        Detaching the screen does not end that invite, but renewing the group's key does.
        """,
    ),
    "Daily game": Topic(
        [daily_routes.router],
        """
        Open the day's game with `POST /api/tables`, a device token and a date in `daily`. It must be that date
        somewhere on earth. The date decides the luck and the opponents. The rules are the default ones, without hints,
        takebacks or stand-ins. Each person has one attempt, so asking again gives the same table.
        """,
    ),
    "Challenges": Topic(
        [challenge_routes.router],
        """
        A challenge is a link that carries a finished game, so that a friend can play with the same luck. The server
        stores nothing. The game may have 4,000 steps, and the link 1,800 characters.
        """,
    ),
    "Journal": Topic(
        [journal_routes.router],
        """
        The journal holds a person's finished games and some small notes. The page calls it "Your record". Each device
        keeps all of it, and the server keeps the devices in sync.

        A journal does not store the names of people who played together. The answers take those names from the table,
        so someone who deletes their data becomes `Player 2` in other people's journals too.
        """,
    ),
    "The server": Topic(
        [site_routes.router],
        """
        Besides the routes below, the server answers at these addresses:

        - `GET /` is the page. With `?game=NAME&lang=de`, it has the Open Graph tags with which a chat app shows
          that game. `lang` is `en`, `de` or `nl`.
        - `GET /tv` redirects to the page for a screen. It is easier to type with a remote control.
        - `GET /openapi.json` describes the API, with each game's view and events. The sockets are under `x-sockets`.
        - `GET /metrics` gives figures for Prometheus, if the server was started with `--metrics`.
        """,
    ),
}
