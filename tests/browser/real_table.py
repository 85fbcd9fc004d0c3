"""A seeded game stands in for one at a real table, and its first seat enters what it sees into the companion."""

import spieltisch as st

THROWN = "thrown"
PRESS = """async keys => {
    for (const key of keys) {
        const selector = `[data-key="key ${key}"]`;
        // A throw that can take no more dice has ended by itself.
        if (key !== "thrown") await eyes.waitFor(`${selector}:not([aria-disabled])`);
        document.querySelector(selector)?.click();
        await new Promise(drawn => setTimeout(drawn));
    }
}"""


def played(game, seed, **options):
    state = st.load(game, **options).new_state()
    state.play_out(st.Rng(seed))
    return state


def keys_of(state):
    keys = []
    for event in state.view(0).to_json()["history"]:
        kind, step = event["type"], event.get("step")
        if keys and keys[-1].startswith("roll") and kind != "roll":
            keys.append(THROWN)
        if kind == "lead":
            keys.append(f"lead {event['seat']}")
        elif (kind == "bet" and step) or (kind == "reveal" and event["seat"] != 0):
            keys += [colour for crew in event["bet"] for colour in crew]
        elif kind in ("roll", "move", "back"):
            keys.append(step)
        elif step and kind != "take":
            keys += [word for word in step.split() if word not in ("draw", "play", "give", "hand")]
    return keys


def steps_of(state):
    """As the companion stores them."""
    steps = st.Record.of_view(state.view(0)).steps
    return [step for step in steps if step != "tie" and not step.endswith("?")]


def begin(visitor, names, **options):
    """Fills in the companion's form. The rules are the usual ones, but for these options."""
    page = visitor.page
    page.locator(".seating .counts").get_by_label(str(len(names)), exact=True).check()
    for seat, name in enumerate(names):
        page.locator(f"#name-{seat}").fill(name)
    page.locator("[data-key=box]").uncheck()
    visitor.choose_rules(**options)
    visitor.press("[data-key=start]")
    visitor.wait_for(".board > svg")
    return visitor


def hurry(visitor, *keys):
    """As fast as the keys are offered, which is often before the server has answered."""
    visitor.page.evaluate(PRESS, list(keys))


def enter(visitor, *keys):
    hurry(visitor, *keys)
    visitor.wait_for(".pad:not([data-checking])")


def saved(visitor):
    with visitor.page.expect_download() as download:
        visitor.press("[data-key=save]")
    return download.value.path()
