/** A `Line` on a real socket, for as long as a screen is shown. */

import { useLayoutEffect, useState } from "preact/hooks";
import { tableAddress } from "../shared/api.ts";
import { realClock } from "../shared/clock.ts";
import { useWindowEvent } from "../shared/hooks.ts";
import { OFFLINE } from "../shared/refused.ts";
import { lookForNewRelease } from "../shared/release.ts";
import { t, wordsFor } from "../shared/texts.ts";
import type { Company, Hello, Snapshot } from "../shared/wire.ts";
import { type Dial, Line, type LineState } from "./model/line.ts";

export interface Connection {
  line: Line;
  state: LineState;
  /** Nothing while the line is not open. */
  company: Company | null;
}

export function useLine(
  id: string,
  hello: Pick<Hello, "token" | "also" | "since">,
  receive: (snapshot: Snapshot) => void,
): Connection {
  const [state, setState] = useState<LineState>({ is: "connecting" });
  const [company, setCompany] = useState<Company | null>(null);
  const [line] = useState(() => {
    let wasCut = false;
    const changed = (latest: LineState) => {
      if (latest.is !== "open") setCompany(null);
      else if (wasCut) lookForNewRelease(); // an update restarts the server
      wasCut = latest.is !== "open";
      setState(latest);
    };
    return new Line(dialler(id), realClock, hello, { snapshot: receive, company: setCompany, state: changed });
  });
  useLayoutEffect(() => {
    line.connect();
    return () => line.stop();
  }, []);
  // A socket that died while the phone slept can look open for minutes.
  useWindowEvent("visibilitychange", () => document.hidden || line.connect());
  useWindowEvent("online", () => line.connect());
  useWindowEvent("offline", () => line.fail(OFFLINE));
  return { line, state, company };
}

/** What is wrong with the line, if anything. */
export function lineInWords(state: LineState): string | null {
  return state.is === "broken" ? wordsFor(state.refusal) : state.is === "quiet" ? t("line.quiet") : null;
}

function dialler(id: string): Dial {
  return (hello, hear, closed) => {
    const socket = new WebSocket(new URL(`${tableAddress(id)}/live`, document.baseURI).href.replace(/^http/, "ws"));
    // Notices go to those who are not looking, and a hidden tab's socket may live on.
    const sayIfLooking = () =>
      socket.readyState === socket.OPEN && socket.send(JSON.stringify({ looking: !document.hidden }));
    document.addEventListener("visibilitychange", sayIfLooking);
    socket.onopen = () => {
      socket.send(JSON.stringify(hello));
      if (document.hidden) sayIfLooking();
    };
    socket.onmessage = ({ data }) => hear(JSON.parse(data));
    socket.onclose = ({ code }) => closed(code);
    return () => {
      socket.onopen = socket.onmessage = socket.onclose = null;
      document.removeEventListener("visibilitychange", sayIfLooking);
      socket.close();
    };
  };
}
