"""A person's own portrait and colour."""

from tests.browser.axe import audit

CHOSEN = "[...document.querySelectorAll('.look-picker :checked')].map(radio => radio.dataset.key)"


def test_a_look_is_given_at_first_and_kept_and_can_be_chosen_by_keyboard(visit):
    visitor = visit(by="keyboard")
    page = visitor.page
    visitor.wait_for("[data-key=look]")
    given = visitor.stored("look")
    page.reload()
    visitor.press("[data-key=look]")
    assert page.evaluate(CHOSEN) == [f"portrait-{given['portrait']}", f"colour-{given['colour']}"]
    sizes = [radio.bounding_box() for radio in page.get_by_role("dialog").get_by_role("radio").all()]
    assert len(sizes) == 20
    assert min(min(size["width"], size["height"]) for size in sizes) >= 44
    assert audit(page) == []

    page.locator(".portraits :checked").focus()
    for key in ("ArrowRight", "Tab", "ArrowRight"):
        page.keyboard.press(key)
    chosen = visitor.stored("look")
    assert [chosen[part] != given[part] for part in ("portrait", "colour")] == [True, True]
    assert page.evaluate(CHOSEN) == [f"portrait-{chosen['portrait']}", f"colour-{chosen['colour']}"]


def test_a_stored_look_that_this_release_cannot_draw_is_replaced(visit):
    visitor = visit(stored={"look": {"portrait": "unicorn", "colour": "mint"}})
    visitor.press("[data-key=look]")
    portrait, colour = visitor.page.evaluate(CHOSEN)
    assert (portrait, colour) == (f"portrait-{visitor.stored('look')['portrait']}", "colour-mint")
