/** Where the talk goes: beside a board, which makes room for it, or among the sections of a page. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { tableAddress } from "../../shared/api.ts";
import { useBackCloses } from "../../shared/back-button.ts";
import { isOnDevice } from "../../shared/edition.ts";
import { useWindowEvent } from "../../shared/hooks.ts";
import type { MyTable } from "../../shared/my-tables.ts";
import { t } from "../../shared/texts.ts";
import { isComposing, isTyping } from "../../shared/typing.ts";
import type { Said, Snapshot } from "../../shared/wire.ts";
import { Conversation } from "./conversation.tsx";
import { isHoldingKeys } from "./keep-typing.ts";
import { Announcer, Glimpse } from "./lines.tsx";
import { type Place, placeAtTable } from "./places.ts";
import { TalkButton } from "./talk-button.tsx";
import { hasUnsent } from "./use-outbox.ts";
import { useTalk } from "./use-talk.ts";
import "./talk.css";
import "./talk-at-a-table.css";

/** In pixels: what a piece has on the narrowest phone. */
const FINGER = 39;
/** There the talk takes the place of the log. On a smaller screen it takes room from the board. */
const LARGE_SCREEN = "(min-width: 900px) and (min-height: 560px)";

interface TableTalk {
  /** For the stage's header. */
  button: ComponentChildren;
  /** For among its children. */
  panel: ComponentChildren;
  classes: Record<string, boolean>;
}

export function useTableTalk(snapshot: Snapshot, mine: MyTable | undefined, heard: Said[] | null): TableTalk {
  const [isOpen, setOpen] = useState(() => isHoldingKeys() || hasUnsent(tableAddress(snapshot.id)));
  const talk = useTalk(placeAtTable(snapshot, mine, heard), isOpen);
  const opener = useRef<HTMLButtonElement>(null);
  const panel = useRef<HTMLElement>(null);
  // Not the field: a phone would raise its keyboard.
  useLayoutEffect(() => void (isTyping() || panel.current?.focus()), [isOpen]);
  const close = () => {
    setOpen(false);
    opener.current?.focus();
  };
  useBackCloses(isOpen && !matchMedia(LARGE_SCREEN).matches, close);
  useWindowEvent<MouseEvent>("click", (event) => {
    if (!isOpen || !isTooSmallForAFinger(event)) return;
    event.stopPropagation();
    setOpen(false);
  });
  const hasListeners = talk.isAmongSpectators || snapshot.seats.some(({ bot }, seat) => !bot && !mine?.tokens[seat]);
  if (!(hasListeners || isOpen) || isOnDevice(snapshot.id)) return { button: null, panel: null, classes: {} };

  const closeOnEscape = (event: KeyboardEvent) => {
    if (event.key !== "Escape" || isComposing(event)) return;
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
