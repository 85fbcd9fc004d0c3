/** Where the talk goes: beside a board, which makes room for it, or among the sections of a page. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { tableAddress } from "../../shared/api.ts";
import { isOnDevice } from "../../shared/edition.ts";
import { useWindowEvent } from "../../shared/hooks.ts";
import { ensureDevice, me } from "../../shared/me.ts";
import { type MyTable, myTables } from "../../shared/my-tables.ts";
import { asRefusal } from "../../shared/refused.ts";
import { t } from "../../shared/texts.ts";
import type { Said, Snapshot } from "../../shared/wire.ts";
import { Conversation } from "./conversation.tsx";
import { Announcer, Glimpse } from "./lines.tsx";
import { TalkButton } from "./talk-button.tsx";
import { hasDraft, type Place, useTalk } from "./use-talk.ts";
import "./talk.css";

/** In pixels: what a piece has on the narrowest phone. */
const FINGER = 39;

export function placeAtTable({ id, seats }: Snapshot, mine: MyTable | undefined, heard: Said[] | null): Place {
  const tokens = mine?.tokens ?? [];
  const seated = seats.flatMap(({ name }, seat) => {
    const token = tokens[seat];
    return token ? [{ name, token: () => token }] : [];
  });
  const name = me.value?.name;
  return {
    address: tableAddress(id),
    heard,
    speakers: seated.length || !name ? seated : [{ name, token: ensureDevice }],
    isAmongSpectators: !seated.length,
    checkSeats: () => myTables.check(id).catch(asRefusal),
    isOwn: ({ table, seat }) => table === id && Boolean(tokens[seat ?? -1]),
  };
}

interface TableTalk {
  /** For the stage's header. */
  button: ComponentChildren;
  /** For among its children. */
  panel: ComponentChildren;
  classes: Record<string, boolean>;
}

export function useTableTalk(snapshot: Snapshot, mine: MyTable | undefined, heard: Said[] | null): TableTalk {
  const [isOpen, setOpen] = useState(() => hasDraft(tableAddress(snapshot.id)));
  const talk = useTalk(placeAtTable(snapshot, mine, heard), isOpen);
  const opener = useRef<HTMLButtonElement>(null);
  const panel = useRef<HTMLElement>(null);
  // Not the field: a phone would raise its keyboard.
  useLayoutEffect(() => panel.current?.focus(), [isOpen]);
  useWindowEvent<MouseEvent>("click", (event) => {
    if (!isOpen || !isTooSmallForAFinger(event)) return;
    event.stopPropagation();
    setOpen(false);
  });
  const hasListeners = talk.isAmongSpectators || snapshot.seats.some(({ bot }, seat) => !bot && !mine?.tokens[seat]);
  if (!hasListeners || isOnDevice(snapshot.id)) return { button: null, panel: null, classes: {} };

  const close = () => {
    setOpen(false);
    opener.current?.focus();
  };
  const closeOnEscape = (event: KeyboardEvent) => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    close();
  };
  const title = t(talk.isAmongSpectators ? "talk.spectators" : "talk");
  const label = talk.unread ? t("talk.unread", { title, count: talk.unread }) : title;
  return {
    classes: { "has-talk": true, "talk-open": isOpen },
    button: (
      <TalkButton ref={opener} name="talk" label={label} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {talk.unread > 0 && <span class="unread">{talk.unread > 9 ? "9+" : talk.unread}</span>}
      </TalkButton>
    ),
    panel: (
      <>
        {isOpen && (
          <section ref={panel} class="talk" tabIndex={-1} aria-label={title} onKeyDown={closeOnEscape}>
            <Conversation talk={talk}>
              <TalkButton name="talk-close" label={t("close")} onClick={close} />
            </Conversation>
          </section>
        )}
        <Glimpse talk={talk} open={() => setOpen(true)} />
        <Announcer talk={talk} />
      </>
    ),
  };
}

/** Such a touch could hit the wrong piece, so it only gives the board its room back. */
function isTooSmallForAFinger({ target, detail }: MouseEvent): boolean {
  const piece = target instanceof Element && target.closest(".board .control")?.getBoundingClientRect();
  const isFinger = detail > 0 && matchMedia("(pointer: coarse)").matches;
  return isFinger && piece ? Math.min(piece.width, piece.height) < FINGER : false;
}

export function TalkSection({ place }: { place: Place }) {
  const section = useRef<HTMLElement>(null);
  const [isInSight, setInSight] = useState(false);
  const talk = useTalk(place, isInSight);
  useLayoutEffect(() => {
    const sight = new IntersectionObserver((seen) => setInSight(seen[seen.length - 1].intersectionRatio >= 0.6), {
      threshold: 0.6,
    });
    if (section.current) sight.observe(section.current);
    return () => sight.disconnect();
  }, []);
  return (
    <section ref={section} class="new-table talk">
      <h2>{t(place.isAmongSpectators ? "talk.spectators" : "talk")}</h2>
      <Conversation talk={talk} />
      <Glimpse talk={talk} open={() => section.current?.scrollIntoView({ block: "center" })} />
      <Announcer talk={talk} />
    </section>
  );
}
