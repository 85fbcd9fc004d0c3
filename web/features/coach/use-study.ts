/** Fetches one seat's review, part by part. */

import { useLayoutEffect, useState } from "preact/hooks";
import { api } from "../../shared/api.ts";
import { asRefusal } from "../../shared/refused.ts";
import { useNoReload } from "../../shared/release.ts";
import type { Chances, Fortune, GameRecord, ReviewPart, Slip, Tell } from "../../shared/wire.ts";
import { complain } from "../../table/complaints.ts";

const COSTLIEST = 3;

export const costliest = ({ slips }: Study) => slips.slice(0, COSTLIEST);

/** One seat's record needs no guesses if every secret came out, as the bets do after a race. */
export const hasGuesses = ({ fortunes }: Study) => fortunes === "secrets_unknown";

export interface Study {
  seat: number;
  /** The same for every seat. */
  chances: Chances[];
  /** Also the same for every seat; or why there are none. Nothing until they have come. */
  fortunes?: Fortune[] | ReviewPart["no_fortunes"];
  /** The costliest first. */
  slips: Slip[];
  tells: Tell[];
  /** How many steps have been gone through, until all have. */
  next: number | null;
  /** Set while the study has stopped at a failure. */
  retry?: () => void;
}

export function useStudy(record: GameRecord, seat: number | null): Study {
  const fresh = ({ chances, fortunes }: Pick<Study, "chances" | "fortunes">): Study => ({
    seat: seat ?? 0,
    chances,
    fortunes,
    slips: [],
    tells: [],
    next: 0,
  });
  const [kept, setStudy] = useState(() => fresh({ chances: [] }));
  const study = kept.seat === (seat ?? 0) ? kept : fresh(kept);
  useNoReload(seat !== null);
  useLayoutEffect(() => {
    if (seat === null || study.next === null || study.retry) return;
    let isWanted = true;
    api.review(record, seat, study.next).then(
      ({ chances, slips, tells, fortunes, no_fortunes, next }) => {
        if (!isWanted) return;
        const bySteps = new Map([...study.chances, ...chances].map((each) => [each.steps, each]));
        setStudy({
          seat,
          chances: [...bySteps.values()].sort((a, b) => a.steps - b.steps),
          fortunes: study.fortunes ?? no_fortunes ?? fortunes,
          slips: [...study.slips, ...slips].sort((a, b) => b.cost - a.cost),
          tells,
          next,
        });
      },
      (error) => {
        if (!isWanted) return;
        complain(asRefusal(error));
        setStudy({ ...study, retry: () => setStudy(study) });
      },
    );
    return () => {
      isWanted = false;
    };
  }, [seat, study.next, study.retry]);
  return study;
}
