// Looks at the page from inside: asking from outside, a round trip for each selector, takes several times as long.

window.eyes = {
  /** What is about to be pressed. */
  aim: null,
  /** The page as it was just before that press. */
  before: null,

  /** The page's requests whose answers have not been read yet. */
  requests: new Set(),

  /** The real ones, whatever a test does to the page's. */
  setTimeout: window.setTimeout.bind(window),
  requestAnimationFrame: window.requestAnimationFrame.bind(window),

  /** Waits until `look` gives something. */
  async until(look, complaint) {
    // It counts its looks, because a test may turn the page's clock.
    for (let looks = 0; looks < 3000; looks++) {
      const seen = look();
      if (seen) return seen;
      // Asking for a frame would have the browser draw sixty a second.
      await new Promise((next) => this.setTimeout(next, 10));
    }
    throw new Error(complaint());
  },

  /** Waits until the page has drawn every answer, and has no further request under way. */
  async settled() {
    await new Promise((next) => this.setTimeout(next));
    await this.until(
      () => !this.requests.size,
      () => `No answer to ${[...this.requests].map(({ address }) => address)}`,
    );
    // A dialog that has closed takes its entry out of the history, which would cancel a test's reload.
    await this.until(
      () => !history.state?.layer?.depth || document.querySelector("dialog, .talk-open"),
      () => "The history keeps the entry of a dialog",
    );
  },

  /** For a request that the test holds back. */
  stopWaitingFor(address) {
    for (const request of this.requests) if (request.address === address) this.requests.delete(request);
  },

  /** Waits until the page has been painted. A change of size reaches the board only then. */
  async painted() {
    await new Promise(this.requestAnimationFrame);
    await new Promise((next) => this.setTimeout(next));
  },

  waitFor(selector) {
    return this.until(
      () => document.querySelector(selector) !== null,
      () => `Nothing matches ${selector} at ${location.hash}: ${document.body.innerText}`,
    );
  },

  /** Picks among the matches of the first selector that has any, and gives a point where nothing covers it. */
  async aimAt(selectors, fraction) {
    await this.painted(); // or the board might still change its size under the finger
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

  async waitForAnswer() {
    await this.until(
      () => this.before !== null && this.before !== document.body.innerHTML,
      () => `Nothing came of pressing ${this.aim.outerHTML}`,
    );
    await this.settled();
  },
};

{
  const watched = (address, answer) => {
    const request = { address: new URL(address || location.href, location.href).href };
    // A review asks for one part after another for as long as it is shown.
    if (!request.address.endsWith("/review")) eyes.requests.add(request);
    return answer.finally(() => eyes.requests.delete(request));
  };
  const realFetch = fetch;
  window.fetch = (address, request) => watched(address, realFetch(address, request));
  for (const name of ["json", "text"]) {
    const read = Response.prototype[name];
    Response.prototype[name] = function () {
      return watched(this.url, read.call(this));
    };
  }
  // A step on the socket is a request too, and its receipt is the answer.
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (text) {
    send.call(this, text);
    if (!text.includes('"step"')) return;
    const receipt = new Promise((end) => {
      this.addEventListener("message", ({ data }) => data.includes('"answered"') && eyes.setTimeout(end));
      this.addEventListener("close", end);
    });
    watched(this.url, receipt);
  };
}

for (const type of ["click", "keydown"]) {
  const note = () => {
    if (eyes.aim) eyes.before = document.body.innerHTML;
  };
  addEventListener(type, note, true);
}
