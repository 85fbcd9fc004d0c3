// Several people who touch a shared device at random, and a watcher who looks for secrets after every change.

window.hands = {
  /** Who holds the device, judged by the touches alone. */
  holder: null,
  /** By name, as the server has last told that person. */
  held: new Map(),
  leaks: [],
  secretsSeen: 0,
  isOver: false,
  hasTakenBack: false,

  SECRET_NODES: "[data-key^=hand-], [data-key=my-bet], [data-key^=convict-]",
  SECRET_WORDS: / draws |gives [^.]+ (the \d|a Joker|a Switch|a Zap|a No!)|Your \d+ is|saves|lowest|Boat 1: |as you bet|your bet|You bet|you need|earn you/i,

  watch() {
    line.onStep = () => {
      this.holder = null;
    };
    line.onSnapshot = ({ seat, seats, view, prompt }) => {
      if (!prompt) return;
      const secret = String(view.hands?.[seat] ?? view.bets[seat]);
      this.held.set(seats[seat].name, [...(this.held.get(seats[seat].name) ?? []), secret]);
    };
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(() => this.look()).observe(document.body, everything);
  },

  look() {
    const status = document.querySelector(".status").textContent;
    this.isOver ||= /wins?\b/.test(status);
    this.hasTakenBack ||= /takes a move back/.test(document.querySelector(".hint").textContent);
    // A joker's values tell of a joker in the hand, unless it is one that was handed over for all to see.
    const nodes = this.SECRET_NODES + (status.includes("Joker that you got") ? "" : ", [data-key^=value-]");
    // At the end of a race, the board names everyone's bets and the boats' crews, which are then open.
    // The log keeps those bets, each with its points.
    const html = document.body.innerHTML.replaceAll(/scores \d+ points? with this bet\. Boat 1: /g, "");
    const words = /^Race \d+ is over/.test(status) ? html.replaceAll("Boat 1: ", "") : html;
    const secret = document.querySelector(nodes)?.outerHTML ?? words.match(this.SECRET_WORDS);
    if (!secret || this.isOver) return;
    this.secretsSeen++;
    const all = (selector, read) => String([...document.querySelectorAll(selector)].map(read));
    const drawn =
      all("[data-key^=hand-]", (card) => card.ariaLabel.toLowerCase().replace("!", "")) ||
      all("[data-key=my-bet] .piece", (disc) => disc.classList[1]);
    const isOwn = status.startsWith(`${this.holder} – `) && (!drawn || this.held.get(this.holder).includes(drawn));
    const isPassedAround = document.querySelector("[data-key^=agree-]");
    if (!isOwn || isPassedAround) this.leaks.push(`${secret} while ${this.holder} holds the device, under "${status}"`);
  },

  touch(control) {
    const words = control.textContent;
    if (words.endsWith(" is ready")) this.holder = words.slice(0, -" is ready".length);
    if (words.startsWith("Show ")) [this.holder] = document.querySelector(".status").textContent.split(" – ");
    if (words.startsWith("Hide ")) this.holder = null;
    control.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  },

  /** Until so many steps have been sent, one has been taken back and enough secrets seen, or the game is over. */
  async play(seed, steps, offered) {
    const random = line.seeded(seed);
    const takeback = "[data-key=takeback]:enabled";
    const aims = [
      [0.55, `${offered}, [data-key^=agree-]`],
      [0.56, takeback],
      [0.58, ".question button"],
      [0.75, ".control, .disc, .ghost, .actions button:enabled:not([data-key=hint], [data-key=takeback])"],
      [0.87, "[data-key=peek]"],
      [0.97, "[data-key=log], dialog [data-key=close]"],
      [0.99, "dialog [data-key=close]"],
      [1, "[data-key=hint]"],
    ];
    // The watcher reads the document, so the browser need not draw it.
    document.body.style.display = "none";
    const start = performance.now();
    const isEnough = () => line.sent.size >= steps && this.hasTakenBack && this.secretsSeen > 20;
    while (!isEnough() && !this.isOver && !this.leaks.length) {
      if (performance.now() - start > 120_000) throw new Error(`Stuck at ${document.body.textContent}`);
      const roll = random();
      const [, aim] = aims.find(([share]) => roll < share);
      const isTakebackDue = !this.hasTakenBack && line.sent.size > steps / 2 && aim.includes("peek");
      // How often a touch finds a secret to show depends on the machine's timing.
      const isPeekDue = line.sent.size >= steps && this.hasTakenBack && document.querySelector("[data-key=peek]");
      const controls = document.querySelectorAll(isPeekDue ? "[data-key=peek]" : isTakebackDue ? takeback : aim);
      if (controls.length) this.touch(controls[Math.floor(random() * controls.length)]);
      await new Promise((next) => eyes.setTimeout(next, random() * 8));
    }
  },
};
