"""The sounds: what they are like, when they play, and the vibration that goes with some."""

import re
from itertools import combinations, pairwise

import numpy as np
import pytest

from building.page import SOURCE
from tests.browser import seated
from tests.browser.positions import open_at, positions
from tests.browser.sound_files import RATE, loudness, peak, rendered
from tests.browser.specimens import script_of

# device.js knows a sound by its length.
TURN, WIN, LOSS = 0.56, 2, 1.75
WATCH_THE_SPEAKER = """() => {
    window.stopped = 0;
    const stop = AudioBufferSourceNode.prototype.stop;
    AudioBufferSourceNode.prototype.stop = function (...when) {
        if (this.context instanceof AudioContext) stopped++;
        stop.apply(this, when);
    };
    window.AudioContext = class extends AudioContext {
        constructor() { super(); window.speaker = this; }
    };
}"""


@pytest.fixture(scope="module")
def sounds(profiles):
    with profiles.new() as context:
        return rendered(context.new_page())


def until(page, condition):
    page.evaluate(f"eyes.until(() => {condition}, () => JSON.stringify(device))")


def test_every_sound_is_short_and_about_as_loud_as_the_others(sounds):
    named = re.search(r"type SoundName =(.*?);", (SOURCE / "table/model/playback.ts").read_text("utf-8"), re.S)[1]
    assert sounds.keys() == {*re.findall(r"\w+", named), "question"}
    longest = {"card": 0.2, "step": 0.15, "pull": 0.3, "point": 0.4, "dice": 0.6, "win": 2.1, "loss": 2.1}
    for name, samples in sounds.items():
        assert 0.1 < len(samples) / RATE <= longest.get(name, 1.25), name
        assert -18 < peak(samples) < -6, name  # two at once do not clip
        assert -29 < loudness(samples) < -18, name
        assert max(abs(samples[0]), *abs(samples[-20:])) < 0.002, f"{name} clicks at one end"
    assert loudness(sounds["win"]) > loudness(sounds["loss"]) + 2 > loudness(sounds["card"]) + 2
    lengths = [round(len(samples) / RATE, 2) for samples in sounds.values()]
    assert [lengths.count(length) for length in (TURN, WIN, LOSS)] == [1, 1, 1]


def test_no_two_sounds_are_alike(sounds):
    def fingerprint(samples):
        """The strength of each third of an octave in each twentieth of a second."""
        frames = np.pad(samples, (0, 3 * RATE - len(samples))).reshape(60, -1)
        power = np.abs(np.fft.rfft(frames)) ** 2
        edges = np.geomspace(10, 640, 19).astype(int)
        strengths = np.sqrt([power[:, low:high].sum(axis=1) for low, high in pairwise(edges)]).ravel()
        return strengths / np.linalg.norm(strengths)

    prints = {name: fingerprint(samples) for name, samples in sounds.items()}
    assert [(one, other) for one, other in combinations(prints, 2) if prints[one] @ prints[other] > 0.8] == []


@pytest.fixture
def player(visit, server):
    """A page with nothing but the sounds, whose clock stands still."""
    page = visit(url=f"{server.url}/healthz", scripts=["device.js"], time="stopped").page
    page.evaluate(WATCH_THE_SPEAKER)
    page.evaluate(script_of("sounds.ts"))
    page.mouse.click(5, 5)
    page.evaluate("specimen.changeSettings({sound: true, speed: 'normal'})")
    page.clock.run_for(200)  # the speaker starts just after the first touch
    until(page, f"device.sounds.join() === '{TURN}'")  # switching the sounds on gives a sample
    page.evaluate("device.sounds = []")
    return page


@pytest.mark.parametrize("ending", ["hush()", "playShow([])", "changeSettings({sound: false})"])
def test_the_sounds_of_a_show_that_have_not_begun_end_with_it(player, ending):
    player.evaluate("specimen.playShow([['card'], ['horn', 60000], ['point', 61000]]), specimen.sound('turn', 400)")
    until(player, "device.sounds.length === 4")
    player.evaluate(f"specimen.{ending}")
    assert player.evaluate("stopped") == 2


def test_many_moves_without_waiting_make_one_sound(player):
    player.evaluate("""() => {
        specimen.changeSettings({speed: "instant"});
        for (const name of ["card", "step", "zap", "pull"]) specimen.playShow([["dice"], [name, 300], ["point", 100]]);
    }""")
    player.evaluate("specimen.renderAll().then(() => specimen.sound('win'))")
    until(player, f"device.sounds.includes({WIN})")
    assert player.evaluate("device.sounds") == [0.15, WIN]


def test_the_speaker_sleeps_in_silence_and_wakes_without_a_touch(player):
    player.clock.run_for(11_000)
    until(player, "speaker.state === 'suspended'")
    player.evaluate("specimen.sound('win')")
    until(player, "speaker.state === 'running' && device.sounds.length === 1")


def after_the_step(visit, server, brings, pick_seat, **settings):
    """Seats a visitor at the first step of Help! whose next view `brings`, and takes that step."""
    rules = {"players": 3, "target": 1}
    pairs = (pair for seed in range(50) for pair in pairwise(positions("help", seed, **rules)))
    (steps, view), (more, after) = next(pair for pair in pairs if brings(pair[1][1]))
    table = open_at(server, "help", steps, **rules)
    visitor = seated.sit(visit, table, *pick_seat(after), by="touch", scripts=["device.js"], settings=settings)
    visitor.wait_for(".board svg")
    visitor.press(".status")
    table.take(view["seat"], more[len(steps)])
    return visitor


def has_a_loser(view):
    return view["is_over"] and len(view["winners"]) == 1


@pytest.mark.parametrize(
    ("pick_seat", "last_sound"),
    [
        (lambda view: view["winners"], WIN),
        (lambda view: [(view["winners"][0] + 1) % 3], LOSS),
        (lambda view: [], WIN),
    ],
    ids=["winner", "loser", "spectator"],
)
def test_a_game_ends_with_the_sound_of_winning_or_of_losing(visit, server, pick_seat, last_sound):
    page = after_the_step(visit, server, has_a_loser, pick_seat, sound=True).page
    until(page, f"device.sounds.includes({last_sound})")
    assert [length for length in page.evaluate("device.sounds") if length in (WIN, LOSS)] == [last_sound]
    assert len(page.evaluate("device.vibrations")) == (last_sound == WIN)


@pytest.mark.parametrize("is_on", [True, False])
def test_a_call_for_help_is_heard_and_felt_unless_that_is_switched_off(visit, server, is_on):
    def is_helping(view):
        return view["phase"] == "helping"

    visitor = after_the_step(visit, server, is_helping, lambda view: [view["seat"]], sound=is_on, vibration=is_on)
    visitor.wait_for(".my-turn")
    visitor.settle()
    until(visitor.page, f"device.sounds.includes({TURN})" if is_on else "!device.sounds.length")
    assert visitor.page.evaluate("device.vibrations") == ([[70, 60, 70]] if is_on else [])
