/** A `Line` on a real socket, for as long as a screen is shown. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { tableAddress, tableOnDevice } from "../shared/api.ts";
import { realClock } from "../shared/clock.ts";
import { dialDevice } from "../shared/device/engine.ts";
import { isOnDevice } from "../shared/edition.ts";
import { useWindowEvent } from "../shared/hooks.ts";
import { addReadMark } from "../shared/read-marks.ts";
import { OFFLINE } from "../shared/refused.ts";
import { lookForNewRelease } from "../shared/release.ts";
import { t, wordsFor } from "../shared/texts.ts";
import type { Company, Hello, Said, Snapshot, TalkNews } from "../shared/wire.ts";
import { Line } from "./model/line.ts";
import type { Dial, LineState, SteadySocket } from "./model/steady-socket.ts";

export interface Connection {
  line: Line;
  state: LineState;
  /** Nothing while the line is not open. */
  company: Company | null;
  /** Nothing until it has first been heard. */
  talk: Said[] | null;
}

export function useLine(
  id: string,
  hello: Pick<Hello, "token" | "also" | "since">,
  receive: (snapshot: Snapshot) => void,
): Connection {
  const [state, setState] = useLineState();
  const [company, setCompany] = useState<Company | null>(null);
  const [talk, hearTalk] = useHeardTalk();
  const [line] = useState(() => {
    const changed = (latest: LineState) => {
      if (latest.is !== "open") setCompany(null);
      setState(latest);
    };
    const listener = { snapshot: receive, company: setCompany, talk: hearTalk, state: changed };
    return new Line(dialler(tableAddress(id)), realClock, hello, listener);
  });
  useConnected(line, !isOnDevice(id));
  return { line, state, company, talk };
}

export function useLineState(): [LineState, (latest: LineState) => void] {
  const [state, setState] = useState<LineState>({ is: "connecting" });
  const [change] = useState(() => {
    let wasCut = false;
    return (latest: LineState) => {
      if (latest.is === "open" && wasCut) lookForNewRelease(); // an update restarts the server
      wasCut = latest.is !== "open";
      setState(latest);
    };
  });
  return [state, change];
}

export function useHeardTalk(): [Said[] | null, (news: TalkNews) => void] {
  const [lines, setLines] = useState<Said[] | null>(null);
  const heard = useRef<Said[]>([]);
  const hear = ({ talk, whole, removed, read }: TalkNews) => {
    heard.current = [...(whole ? [] : heard.current.filter(({ id }) => !removed.includes(id))), ...talk];
    if (read) addReadMark(read, heard.current);
    setLines(heard.current);
  };
  return [lines, hear];
}

export function useConnected(
  line: Pick<SteadySocket<never, never>, "connect" | "stop" | "fail"> | null,
  needsNetwork = true,
): void {
  useLayoutEffect(() => {
    line?.connect();
    return () => line?.stop();
  }, [line]);
  // A socket that died while the phone slept can look open for minutes.
  useWindowEvent("visibilitychange", () => document.hidden || line?.connect());
  useWindowEvent("online", () => line?.connect());
  useWindowEvent("offline", () => needsNetwork && line?.fail(OFFLINE));
}

/** What is wrong with the line, if anything. */
export function lineInWords(state: LineState): string | null {
  return state.is === "broken" ? wordsFor(state.refusal) : state.is === "quiet" ? t("line.quiet") : null;
}

/** For the table or group at this address. */
export function dialler<Greeting, News>(address: string): Dial<Greeting, News> {
  const table = tableOnDevice(address);
  if (table) return (hello, hear, closed) => ({ hangUp: dialDevice(table, hello, hear, closed) });
  return (hello, hear, closed) => {
    const socket = new WebSocket(new URL(`${address}/live`, document.baseURI).href.replace(/^http/, "ws"));
    const send = (message: unknown) => socket.readyState === socket.OPEN && socket.send(JSON.stringify(message));
    // Notices go to those who are not looking, and a hidden tab's socket may live on.
    const sayIfLooking = () => send({ looking: !document.hidden });
    document.addEventListener("visibilitychange", sayIfLooking);
    socket.onopen = () => {
      send(hello);
      if (document.hidden) sayIfLooking();
    };
    socket.onmessage = ({ data }) => hear(JSON.parse(data));
    socket.onclose = ({ code }) => closed(code);
    const hangUp = () => {
      socket.onopen = socket.onmessage = socket.onclose = null;
      document.removeEventListener("visibilitychange", sayIfLooking);
      socket.close();
    };
    return { hangUp, send };
  };
}
