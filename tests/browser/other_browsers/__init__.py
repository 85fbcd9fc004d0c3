"""Firefox and WebKit, as Debian builds them. Playwright drives only builds of its own, so each has a small driver.

To look at the page in one of them:

    with WebKit() as page:  # or Firefox(), or with a size such as DESKTOP
        visitor = OtherVisitor(page, "http://127.0.0.1:8000", {"game": "uitbrekers"})
        visitor.press("[data-key=start]")
        visitor.wait_for_my_move()
        page.screenshot().save("board.png")
"""
