/** Fetches one seat's review, part by part. */

import { useLayoutEffect, useState } from "preact/hooks";
import { api } from "../../shared/api.ts";
import { asRefusal } from "../../shared/refused.ts";
import { useNoReload } from "../../shared/release.ts";
import type { Chances, GameRecord, Slip, Tell } from "../../shared/wire.ts";
import { complain } from "../../table/complaints.ts";

const COSTLIEST = 3;

export interface Study {
  seat: number;
  /** The same for every seat. */
  chances: Chances[];
  slips: Slip[];
  tells: Tell[];
  /** How many steps have been gone through, until all have. */
  next: number | null;
  /** Set while the study has stopped at a failure. */
  retry?: () => void;
}

export function useStudy(record: GameRecord, seat: number | null): Study {
  const fresh = (chances: Chances[]): Study => ({ seat: seat ?? 0, chances, slips: [], tells: [], next: 0 });
  const [kept, setStudy] = useState(() => fresh([]));
  const study = kept.seat === (seat ?? 0) ? kept : fresh(kept.chances);
  useNoReload(seat !== null);
  useLayoutEffect(() => {
    if (seat === null || study.next === null || study.retry) return;
    let isWanted = true;
    api.review(record, seat, study.next).then(
      ({ chances, slips, tells, next }) => {
        if (!isWanted) return;
        const bySteps = new Map([...study.chances, ...chances].map((each) => [each.steps, each]));
        const costliest = [...study.slips, ...slips].sort((a, b) => b.cost - a.cost).slice(0, COSTLIEST);
        setStudy({ seat, chances: [...bySteps.values()], slips: costliest, tells, next });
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
