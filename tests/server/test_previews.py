"""An invite that is pasted into a chat shows a picture and names the game."""

import shutil
from html.parser import HTMLParser
from io import BytesIO

import pytest
from PIL import Image

from spieltisch import page
from spieltisch.games import GAMES
from tests.server.client import http
from tests.support.in_process import output, refusal
from tests.support.neighbours import nginx


class Preview(HTMLParser):
    """Reads a page as a chat does."""

    def __init__(self, html):
        super().__init__()
        self.tags, self.elements = {}, []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, [name for name, _ in attrs]))
        if "property" in (found := dict(attrs)):
            self.tags[found["property"]] = found["content"]


def preview(url, **headers):
    return Preview(http.get(url, headers={name.replace("_", "-"): value for name, value in headers.items()}).text)


def test_each_game_has_its_title_and_a_picture_of_its_own_also_behind_a_proxy(server, tmp_path):
    pictures = set()
    with nginx(server, tmp_path) as address:
        for query, title in [*((f"?game={name}", game.title) for name, game in GAMES.items()), ("", "Spieltisch")]:
            tags = preview(f"{address}/{query}").tags
            assert (tags["og:title"], tags["og:image"].startswith(f"{address}/")) == (title, True)
            pictures.add(picture := http.get(tags["og:image"]).content)
            assert Image.open(BytesIO(picture)).size == (int(tags["og:image:width"]), int(tags["og:image:height"]))
    assert len(pictures) == len(GAMES) + 1


def test_the_words_are_in_the_links_language(server):
    said = [preview(f"{server.url}/?game=help&lang={lang}").tags["og:description"] for lang in ("de", "nl", "xx")]
    assert [words.split("Help!")[0] for words in said] == [
        "Du bist zu einer Partie ",
        "Je bent uitgenodigd voor een partij ",
        "You are invited to play ",
    ]
    assert "!." not in "".join(said)


@pytest.mark.parametrize(
    ("headers", "address"),
    [
        ({"host": "words.example", "x_forwarded_proto": "https"}, "https://words.example/"),
        ({"host": "[fd00::7]:8750"}, "http://[fd00::7]:8750/"),
        ({"x_forwarded_host": "a.example, inner", "x_forwarded_prefix": "/x/y/"}, "http://a.example/x/y/"),
        ({"host": 'a.example"><script>'}, ""),
        ({"x_forwarded_prefix": "@b.example"}, ""),
        ({"x_forwarded_prefix": '/"onload="x'}, ""),
        ({"x_forwarded_proto": "javascript"}, ""),
    ],
)
def test_the_pictures_address_follows_plain_headers_and_no_others(server, headers, address):
    shown = preview(f"{server.url}/", **headers)
    assert shown.tags["og:image"] == f"{address}web/previews/spieltisch.png"
    assert shown.elements == preview(f"{server.url}/").elements


def test_nothing_of_the_query_gets_into_the_page_and_no_cache_shares_it(server):
    answer = http.get(f"{server.url}/", params={"game": '../icon-512"><b>', "lang": "{0}"})
    assert answer.text == http.get(f"{server.url}/").text
    assert (answer.headers["cache-control"], "X-Forwarded-Host" in answer.headers["vary"]) == ("no-cache", True)


def test_the_static_edition_has_a_picture_at_the_address_that_it_is_told(tmp_path, monkeypatch):
    built = tmp_path / "built"
    (built / "assets").mkdir(parents=True)
    for name in ("index.html", "service-worker.js"):
        shutil.copy(page.WEB / name, built)
    (built / "assets/licenses-1.txt").touch()
    monkeypatch.setattr(page, "WEB", built)
    assert "--address takes" in refusal("site", tmp_path / "bad", "--address", "example.org")
    for folder, flags, address in [("a", [], ""), ("b", ["--address", "https://a.example/b"], "https://a.example/b/")]:
        output("site", tmp_path / folder, *flags)
        tags = Preview((tmp_path / folder / "index.html").read_text(encoding="utf-8")).tags
        assert tags["og:image"] == f"{address}web/previews/spieltisch.png"
