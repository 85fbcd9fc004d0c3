"""The axe accessibility checker."""

from pathlib import Path

from tests.browser.visitor import DESKTOP, PHONE

SOURCE = Path(__file__).parents[2] / "web/tests/node_modules/axe-core/axe.min.js"
EVERY_RULE = {"rules": {"target-size": {"enabled": True}}}
RULES_OF_COLOUR = {"runOnly": ["color-contrast", "link-in-text-block"]}
"""A theme changes only colours, so the other rules would find the same again."""
RUN = """async (rules) => {
    await new Promise(drawn => requestAnimationFrame(() => setTimeout(drawn)));
    return (await axe.run({...rules, resultTypes: ['violations']})).violations;
}"""


def audit(page):
    """The serious and critical findings in both themes, on a phone and on a laptop. The page keeps its size."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(SOURCE.read_text(encoding="utf-8"))
    own, findings, themes = page.viewport_size, [], [("light", EVERY_RULE), ("dark", RULES_OF_COLOUR)]
    for size, order in ((DESKTOP if own == PHONE else PHONE, themes), (own, themes[::-1])):
        page.set_viewport_size(size)
        for theme, rules in order:
            page.emulate_media(color_scheme=theme)
            grave = [found for found in page.evaluate(RUN, rules) if found["impact"] in ("serious", "critical")]
            findings += [(size, theme, found["id"], node["html"][:150]) for found in grave for node in found["nodes"]]
    return findings
