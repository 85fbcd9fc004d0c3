"""The axe accessibility checker."""

from pathlib import Path

from tests.browser.visitor import DESKTOP, PHONE

SOURCE = Path(__file__).parents[2] / "web/tests/node_modules/axe-core/axe.min.js"
RUN = """async () => {
    await new Promise(drawn => requestAnimationFrame(() => setTimeout(drawn)));
    return (await axe.run({rules: {'target-size': {enabled: true}}, resultTypes: ['violations']})).violations;
}"""


def audit(page):
    """The serious and critical findings in both themes: the dark one at the page's size, the light at the other."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(SOURCE.read_text(encoding="utf-8"))
    own, findings = page.viewport_size, []
    for theme, size in (("light", DESKTOP if own == PHONE else PHONE), ("dark", own)):
        page.emulate_media(color_scheme=theme)
        page.set_viewport_size(size)
        grave = [found for found in page.evaluate(RUN) if found["impact"] in ("serious", "critical")]
        findings += [(theme, found["id"], node["html"][:150]) for found in grave for node in found["nodes"]]
    return findings
