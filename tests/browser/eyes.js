// Looks at the page from inside: asking from outside, a round trip for each selector, takes several times as long.

window.eyes = {
  /** What is about to be pressed. */
  aim: null,
  /** The page as it was just before that press. */
  before: null,

  /** The real one, whatever a test does to the page's. */
  setTimeout: window.setTimeout.bind(window),

  /** Waits until `look` gives something. */
  async until(look, complaint) {
    for (const start = performance.now(); performance.now() - start < 15_000; ) {
      const seen = look();
      if (seen) return seen;
      // Asking for a frame would have the browser draw sixty a second.
      await new Promise((next) => this.setTimeout(next, 12));
    }
    throw new Error(complaint());
  },

  waitFor(selector) {
    return this.until(
      () => document.querySelector(selector) !== null,
      () => `Nothing matches ${selector} at ${location.hash}: ${document.body.innerText}`,
    );
  },

  /** Picks among the matches of the first selector that has any, and gives a point where nothing covers it. */
  aimAt(selectors, fraction) {
    return this.until(
      () => {
        const offers = selectors.map((selector) => document.querySelectorAll(selector)).find((all) => all.length);
        this.before = null;
        this.aim = offers?.[Math.floor(fraction * offers.length)];
        if (!this.aim || this.aim.closest(".panel")?.getAnimations().length) return null;
        this.aim.scrollIntoView({ block: "nearest", inline: "nearest" });
        const { left, top, width, height } = this.aim.getBoundingClientRect();
        const point = [left + width / 2, top + height / 2];
        return this.aim.contains(document.elementFromPoint(...point)) && point;
      },
      () => `Cannot be pressed: ${this.aim?.outerHTML ?? selectors}`,
    );
  },

  /** Waits for one of `moves` and aims, in one round trip. Gives nothing once `goal` is shown. */
  async aimUnless(goal, moves, selectors, fraction) {
    await this.waitFor(moves);
    return document.querySelector(goal) ? null : this.aimAt(selectors, fraction);
  },

  waitForAnswer() {
    return this.until(
      () => this.before !== null && this.before !== document.body.innerHTML,
      () => `Nothing came of pressing ${this.aim.outerHTML}`,
    );
  },
};

for (const type of ["click", "keydown"]) {
  const note = () => {
    if (eyes.aim) eyes.before = document.body.innerHTML;
  };
  addEventListener(type, note, true);
}
