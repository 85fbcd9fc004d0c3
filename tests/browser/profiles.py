"""Browser profiles (Playwright's contexts) that are wiped and used again.

A new profile starts a new Chromium process, which costs about as much as a whole short test.
"""

from collections import defaultdict
from contextlib import contextmanager

from tests.browser.visitor import EYES, PHONE

PATIENCE = 30_000


class Profiles:
    def __init__(self, browser):
        self._browser = browser
        self._idle = defaultdict(list)

    def new(self, **options):
        # Motion is costly, and a service worker hides requests from Playwright. The tests about them ask for them.
        options = {"service_workers": "block", **options}
        context = self._browser.new_context(viewport=PHONE, reduced_motion="reduce", **options)
        context.set_default_timeout(PATIENCE)
        context.add_init_script(path=EYES)
        return context

    @contextmanager
    def borrow(self, origin, **options):
        """A profile that remembers nothing but cached files. The test may store things at this origin only."""
        idle = self._idle[repr(options)]
        profile = idle.pop() if idle else _KeptProfile(self.new(**options))
        yield profile.context
        if profile.has_real_clock():
            profile.wipe(origin)
            idle.append(profile)
        else:
            profile.context.close()


class _KeptProfile:
    """One empty tab stays open and keeps the process alive."""

    def __init__(self, context):
        self.context = context
        self._empty_tab = self.context.new_page()
        self._empty_tab.evaluate("() => { window.RealDate = Date }")
        self._tools = self.context.new_cdp_session(self._empty_tab)

    def has_real_clock(self):
        """Playwright cannot take its own clock out again."""
        return self._empty_tab.evaluate("Date === RealDate")

    def wipe(self, origin):
        for tab in self.context.pages:
            if tab is not self._empty_tab:
                tab.goto("about:blank")  # a tab that is only closed may still store something after the wipe
                tab.close()
        self.context.unroute_all(behavior="ignoreErrors")
        self.context.set_offline(False)
        self.context.clear_cookies()
        self._tools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})
