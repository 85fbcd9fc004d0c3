/** The others at a live table: who is there, whose time is running, and what to do when someone has left. */

import { api, wordsFor } from "../shared/api.js";
import { openDialog } from "../shared/dialogs.js";
import { button, html } from "../shared/dom.js";
import { iconButton } from "../shared/icons.js";
import { myTable } from "../shared/my-tables.js";
import { duration, t } from "../shared/texts.js";
import { linkButton, seatLinkButtons } from "./links.js";
import { seatRow } from "./seat-row.js";

/** @import { Company, Snapshot } from "../shared/types.js" */

/** A reload, or a look at another app, is no reason to offer someone's seat to a bot. */
const SHORT_ABSENCE = 5000;
const HOUR = 3600;

export class People {
  #button = iconButton("people", t("people"), () => this.#open());
  #offer = html("div", { class: "actions offer", role: "status" });
  #clock = html("p", { class: "clock", role: "timer", "aria-label": t("people.timeLeft") });
  /** @type {Company | null} Nothing while this page is not connected. */
  #company = null;
  /** @type {Map<number, number>} */
  #absentSince = new Map();
  #serverAhead = 0;
  #listed = "";
  #relist = () => {};

  /**
   * @param {import("../stage/stage.js").Stage} stage
   * @param {Snapshot} snapshot
   * @param {(string | null)[]} tokens
   */
  constructor(stage, snapshot, tokens) {
    this.stage = stage;
    this.snapshot = snapshot;
    this.tokens = tokens;
    stage.tools.append(this.#button);
    stage.element.append(this.#offer, this.#clock);
    const ticking = setInterval(() => this.#draw(), 500);
    stage.signal.addEventListener("abort", () => clearInterval(ticking));
  }

  /** @param {Snapshot} snapshot The latest, even while the board still shows an earlier one. */
  see(snapshot) {
    this.snapshot = snapshot;
    this.#draw();
  }

  /** @param {Company | null} company */
  meet(company) {
    this.#company = company;
    if (company) this.#serverAhead = Date.parse(company.now) - Date.now();
    this.#absentSince = new Map(company?.absent.map((seat) => [seat, this.#absentSince.get(seat) ?? Date.now()]));
    this.#draw();
  }

  #draw() {
    const { seats, deadline, wins } = this.snapshot;
    this.#button.dataset.light = !this.#company ? "offline" : this.#absentSince.size ? "someone-away" : "connected";
    this.#clock.textContent = deadline && timeLeft(Date.parse(deadline) - Date.now() - this.#serverAhead);
    const offer = this.#whatToOffer();
    if (offer.map((part) => part.textContent).join("") !== this.#offer.textContent)
      this.#offer.replaceChildren(...offer);
    const listed = JSON.stringify([seats, wins, { ...this.#company, now: null }]);
    if (listed !== this.#listed) this.#relist();
    this.#listed = listed;
  }

  #whatToOffer() {
    const { seats, waiting_for } = this.snapshot;
    const mine = seats.findIndex(({ stand_in }, seat) => stand_in && this.tokens[seat]);
    const missed = waiting_for.find(
      (seat) => Date.now() - (this.#absentSince.get(seat) ?? Infinity) > SHORT_ABSENCE && !this.tokens[seat],
    );
    const seat = mine >= 0 ? mine : missed;
    const control = seat !== undefined && this.#control(seat);
    if (!control) return [];
    return [html("p", {}, t(seat === mine ? "people.botPlays" : "people.isAway", { name: seats[seat].name })), control];
  }

  /** @param {number} seat */
  #control(seat) {
    const { id, seats, is_over } = this.snapshot;
    const own = this.tokens[seat];
    const token = own ?? this.tokens.find(Boolean);
    if (!token || is_over || seats[seat].bot) return null;
    const complain = (/** @type {unknown} */ error) => {
      document.querySelector("dialog")?.close();
      this.stage.hint(wordsFor(error));
    };
    if (seats[seat].stand_in) {
      const press = () => api.takeBack(id, token, seat).catch(complain);
      return own && button({ key: `take-back-${seat}`, label: t("people.takeBack"), press, primary: true });
    }
    const handOver = () => {
      const isLast = this.snapshot.seats.every(({ bot, stand_in }, other) => bot || stand_in || other === seat);
      if (!isLast || confirm(t("people.reallyLast"))) api.handOver(id, token, seat).catch(complain);
    };
    const allowed = own || this.#absentSince.has(seat);
    return allowed && button({ key: `hand-over-${seat}`, label: t("people.handOver"), press: handOver });
  }

  #open() {
    openDialog((refill) => {
      this.#relist = refill;
      const { id, seats } = this.snapshot;
      const [company, mine] = [this.#company, myTable(id)];
      const rows = seats.map((_, seat) => {
        const facts = { mine: Boolean(this.tokens[seat]), here: Boolean(company?.present.includes(seat)) };
        return seatRow(this.snapshot, seat, facts, this.#control(seat));
      });
      const watching = company?.spectators ? t("people.spectators", { count: company.spectators }) : "";
      const content = html(
        "div",
        { class: "people" },
        html("ol", { class: "company" }, rows),
        html("p", { class: "soft" }, t(company ? "people.connected" : "error.0"), " ", watching),
        html(
          "div",
          { class: "buttons begin" },
          mine ? seatLinkButtons(mine, this.snapshot) : [],
          linkButton("watch", t("link.watch"), `table/${id}`),
        ),
      );
      return { title: t("people"), body: [content] };
    });
  }
}

/** @param {number} milliseconds */
function timeLeft(milliseconds) {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  return seconds >= HOUR ? duration(seconds) : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
