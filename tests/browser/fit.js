// Finds what cannot be read whole or touched, at a table in any language.

window.fit = {
  /** The misfits in each of these languages. It leaves the settings open, which moves nothing under them. */
  async inLanguages(languages) {
    if (!document.querySelector("[data-key=language]")) document.querySelector("[data-key=settings]").click();
    await eyes.waitFor("[data-key=language]");
    const found = [];
    for (const language of languages) {
      const select = document.querySelector("[data-key=language]");
      if (select.value !== language) {
        select.value = language;
        select.dispatchEvent(new Event("change", { bubbles: true }));
      }
      await eyes.painted();
      if (document.documentElement.lang !== language) throw new Error(`Not in ${language}`);
      found.push(...this.misfits().map((misfit) => `${innerWidth}×${innerHeight} ${language}: ${misfit}`));
    }
    return found;
  },

  async asItIs() {
    await eyes.painted();
    return this.misfits();
  },

  misfits() {
    const overflows = ({ scrollHeight, scrollWidth }) => scrollHeight > innerHeight || scrollWidth > innerWidth;
    const wholes = [document.scrollingElement, document.querySelector(".stage")];
    const scrolls = wholes.some(overflows) ? ["the page scrolls"] : [];
    return [...scrolls, ...this.controls(), ...this.sentences(), ...this.labels(), ...this.names()];
  },

  all(selector) {
    return [...document.querySelectorAll(`.stage :is(${selector})`)].filter((each) => each.checkVisibility());
  },

  within(inner, outer, sides = ["left", "top", "right", "bottom"]) {
    const beyond = (side) => (inner[side] - outer[side]) * (side === "left" || side === "top" ? -1 : 1);
    return sides.every((side) => beyond(side) <= 1);
  },

  *controls() {
    // Eight dice side by side get 40 px each on the narrowest phone, or in half of one that lies on its side.
    const isCramped = (control) => (control.closest(".pad")?.offsetWidth ?? innerWidth) < 360;
    const least = (control) => (control.matches(".control, .uitbrekers .key") && isCramped(control) ? 38.9 : 43.9);
    for (const control of this.all(".control, button, .button, select")) {
      if (control.closest(".findings, .content")) continue;
      const box = control.getBoundingClientRect();
      const name = control.dataset.key ?? control.textContent;
      if (!this.within(box, new DOMRect(0, 0, innerWidth, innerHeight))) yield `off the screen: ${name}`;
      if (Math.min(box.width, box.height) < least(control)) yield `${box.width | 0}×${box.height | 0} px: ${name}`;
    }
  },

  /** No word leaves its place or is broken, unless it is longer than any word of a language. */
  *sentences() {
    const range = new Range();
    for (const place of this.all(".status, .actions, .hint, .panel, .legend li")) {
      const walker = document.createTreeWalker(place, NodeFilter.SHOW_TEXT);
      for (let node = walker.nextNode(); node; node = walker.nextNode()) {
        const parent = node.parentElement;
        // The companion's echo of an entry ends in "…" where it must, and its button leads to the whole.
        if (!parent.checkVisibility() || parent.closest("select, .unseen, .latest .soft")) continue;
        const own = parent.closest(".short-name, button, .button, .content, header") ?? place;
        const sides = getComputedStyle(own).overflowY === "auto" ? ["left", "right"] : undefined;
        range.selectNodeContents(node);
        const box = range.getBoundingClientRect();
        if (box.width && !this.within(box, own.getBoundingClientRect(), sides)) yield `clipped: ${node.data}`;
        for (const { 0: word, index } of node.data.matchAll(/(?<!\p{L})\p{L}{2,20}(?!\p{L})/gu)) {
          range.setStart(node, index);
          range.setEnd(node, index + word.length);
          if (range.getClientRects().length > 1) yield `broken: ${word}`;
        }
      }
    }
  },

  *labels() {
    const board = document.querySelector(".board").getBoundingClientRect();
    // The companion's board makes room for the keys, and is only there to compare with the real one.
    const least = document.querySelector(".companion") ? 6.95 : 7.95;
    for (const text of this.all(".bubble text, .plate text, .on-felt text, text.light")) {
      const [box, words] = [text.getBoundingClientRect(), text.textContent];
      const ground = text.closest(".bubble, .plate")?.querySelector("rect").getBoundingClientRect() ?? board;
      const size = text.getAttribute("font-size") * text.getScreenCTM().a;
      if (!this.within(box, ground, ["left", "right"]) || !this.within(ground, board)) yield `clipped: ${words}`;
      if (size < least) yield `${size.toFixed(1)} px high: ${words}`;
      if (words.includes("…") && text.closest(".bubble")) yield `cut: ${words}`;
    }
  },

  *names() {
    for (const selector of [".plate text:first-of-type", ".panel tbody .short-name", ".legend .short-name"]) {
      const names = this.all(selector).map((name) => name.textContent);
      if (new Set(names).size < names.length) yield `alike: ${names}`;
    }
  },
};
