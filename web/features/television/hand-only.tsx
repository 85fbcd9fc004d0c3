/** While a television shows the table, a phone may show only what is its owner's: the hand, or the bet and the dice. */

import "./hand-only.css";
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { realClock } from "../../shared/clock.ts";
import { recall, remember } from "../../shared/storage.ts";
import { t } from "../../shared/texts.ts";
import type { Company } from "../../shared/wire.ts";
import { Banner } from "../../table/banner.tsx";

/** A television that reloads is back within this time, so the board need not jump. */
const GRACE = 4000;
/** A phone may get to the group's next game a moment before the television does. */
let leftATelevisionAt = 0;

/** Null until this person has chosen. */
const isWanted = signal(recall<boolean | null>("handOnly", null));

function choose(wanted: boolean): void {
  isWanted.value = wanted;
  remember("handOnly", wanted);
}

interface HandOnly {
  /** Whether a television shows the table, whatever this device shows. */
  hasTelevision: boolean;
  isOn: boolean;
  /** The switch, for the table's header. */
  button: ComponentChildren;
  /** Asks, the first time that a television shows the table. */
  banner: ComponentChildren;
}

/** `isPlaying` if one person has this device to themselves, and their game is not over. */
export function useHandOnly(game: string, company: Company | null, isPlaying: boolean): HandOnly {
  const hasTelevision = useTelevision(company);
  const isOffered = hasTelevision && isPlaying;
  const isOn = isOffered && isWanted.value === true;
  const label = t(`${game}.handOnly`);
  const answers = [
    { name: "only-my-part", label, press: () => choose(true) },
    { name: "whole-table", label: t("tv.handOnly.no"), press: () => choose(false) },
  ];
  const words = isOffered && isWanted.value === null ? [t("tv.handOnly.offer")] : [];
  return {
    hasTelevision,
    isOn,
    button: isOffered && <Switch label={label} isOn={isOn} />,
    banner: isOffered && <Banner name="tv-offer" words={words} actions={answers} />,
  };
}

/** There is no `company` while this device's own connection is down, which says nothing about the television. */
function useTelevision(company: Company | null): boolean {
  const [wasThere, setWasThere] = useState(() => Date.now() - leftATelevisionAt < GRACE);
  const isThere = company && company.screens > 0;
  useLayoutEffect(() => {
    if (isThere === false) return realClock.after(GRACE, () => setWasThere(false));
    if (!isThere) return;
    setWasThere(true);
    return () => {
      leftATelevisionAt = Date.now();
    };
  }, [isThere]);
  return isThere || wasThere;
}

function Switch({ label, isOn }: { label: string; isOn: boolean }) {
  return (
    <button
      type="button"
      class="icon tv-switch"
      data-key="tv-switch"
      aria-label={label}
      title={label}
      aria-pressed={isOn}
      onClick={() => choose(!isOn)}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M5 5h14a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2zM8 20.5h8" />
      </svg>
    </button>
  );
}
