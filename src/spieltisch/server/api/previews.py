"""What a chat shows for a link to the page. It reads Open Graph tags, and never gets what follows the `#`."""

from html import escape

from spieltisch.games import GAMES
from spieltisch.page import WEB

NAME = "Spieltisch"
PICTURE_SIZE = {"og:image:width": "1200", "og:image:height": "630"}
INVITATION = {
    "en": "You are invited to play {}. It runs in your browser, and you need no account.",
    "de": "Du bist zu einer Partie {} eingeladen. Du spielst im Browser und brauchst kein Konto.",
    "nl": "Je bent uitgenodigd voor een partij {}. Je speelt in je browser en hebt geen account nodig.",
}
WELCOME = {
    "en": "Tabletop games in your browser, with friends or against bots. You need no account.",
    "de": "Brett- und Kartenspiele im Browser, mit Freunden oder gegen Bots. Du brauchst kein Konto.",
    "nl": "Bord- en kaartspellen in je browser, met vrienden of tegen bots. Je hebt geen account nodig.",
}


def preview_tags(address: str, game: str = "", language: str = "") -> list[str]:
    """`address` is the page's, with its last slash. An unknown game or language is passed over.

    There is no `og:url`, because some chats would open that in place of the link, and lose the invite.
    """
    language = language if language in WELCOME else "en"
    title = GAMES[game].title if game in GAMES else None
    picture = game if title and (WEB / f"previews/{game}.png").exists() else NAME.lower()
    tags = {
        "og:type": "website",
        "og:site_name": NAME,
        "og:title": title or NAME,
        # A title with an exclamation mark ends the sentence by itself.
        "og:description": INVITATION[language].format(title).replace("!.", "!") if title else WELCOME[language],
        "og:image": f"{address}web/previews/{picture}.png",
        **PICTURE_SIZE,
    }
    found = [f'<meta property="{name}" content="{escape(content)}">' for name, content in tags.items()]
    return [*found, '<meta name="twitter:card" content="summary_large_image">']
