// Stands between the page and the server, and delays, reorders and drops what a test tells it to.

window.line = {
  /** For a request, or a step on the socket: how long each way takes in milliseconds, or "lost" without a word, or "fails" at once. */
  fate: (_address) => ({ there: 0, back: 0 }),
  socketDelay: () => 0,
  /** While true, open sockets hear nothing and new ones stay silent too. */
  isStalled: false,
  /** Each prompt's step, as it was first sent. */
  sent: new Map(),
  onStep: () => {},
  onSnapshot: (_snapshot) => {},
  sockets: new Set(),
  mishaps: 0,

  cutSockets() {
    for (const socket of this.sockets) socket.close();
  },

  seeded(seed) {
    let state = seed + 1;
    return () => {
      state = (state * 48271) % 2147483647;
      return ((state * 16807) % 2147483647) / 2147483647;
    };
  },

  /** Everything is slow by up to `delay`, and so often something is lost or cut. */
  spoil(seed, delay, losses) {
    const random = this.seeded(seed);
    const way = () => {
      if (random() >= losses) return random() * delay;
      this.mishaps++;
      if (random() < 0.3) this.cutSockets();
      return random() < 0.5 ? "lost" : "fails";
    };
    this.fate = () => ({ there: way(), back: way() });
    this.socketDelay = () => random() * delay;
  },

  /** Makes the page's timers run so many times as fast, so that its patience takes less of ours. */
  hurry(times) {
    window.setTimeout = (act, milliseconds = 0) => eyes.setTimeout(act, milliseconds / times);
  },
};

{
  const pass = (way) =>
    new Promise((arrive, fail) => {
      if (way === "fails") fail(new TypeError("The line is cut."));
      else if (!way) arrive();
      else if (way !== "lost") eyes.setTimeout(arrive, way);
    });

  const noteStep = ({ prompt, step }) => {
    if (!line.sent.has(prompt)) line.onStep();
    if ((line.sent.get(prompt) ?? step) !== step) console.error(`${prompt} was answered in two ways`);
    line.sent.set(prompt, step);
  };

  const realFetch = fetch;
  window.fetch = async (address, request) => {
    if (address.includes("/steps")) noteStep(JSON.parse(request.body));
    const { there, back } = line.fate(address);
    await pass(there);
    const response = await realFetch(address, request);
    const body = await response.clone().text();
    if (body.includes('"waiting_for"')) line.onSnapshot(JSON.parse(body));
    await pass(back);
    return response;
  };

  /** A socket cannot tell that a message has failed. */
  const isLost = (way) => way === "lost" || way === "fails";

  window.WebSocket = class extends WebSocket {
    #queue = Promise.resolve();
    #hear = null;
    #wayOfReceipt = 0;

    constructor(address) {
      super(address);
      line.sockets.add(this);
      this.addEventListener("close", () => line.sockets.delete(this));
      this.addEventListener("message", (message) => {
        if (line.isStalled) this.#hear = null;
        const way = "answered" in JSON.parse(message.data) ? this.#wayOfReceipt : line.socketDelay();
        if (isLost(way)) return;
        const due = pass(way);
        this.#queue = this.#queue.then(() => due).then(() => this.#hear?.(message));
      });
    }

    send(text) {
      if (!("step" in JSON.parse(text))) return super.send(text);
      noteStep(JSON.parse(text));
      const { there, back } = line.fate("/steps");
      this.#wayOfReceipt = back;
      if (!isLost(there)) pass(there).then(() => this.readyState === this.OPEN && super.send(text));
    }

    set onmessage(hear) {
      this.#hear = hear;
    }
  };
}
