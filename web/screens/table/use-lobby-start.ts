/** A lobby's game starts when the last guest joins, whatever the others are doing at that moment. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { setLeftLobby, startedTable } from "../../features/notices/agreements.ts";
import { myTables } from "../../shared/my-tables.ts";
import { isTypingInAForm } from "../../shared/typing.ts";
import type { Snapshot } from "../../shared/wire.ts";

/** Calls `enter` when the game has started. Someone who is filling in a form is called, and may finish it first. */
export function useLobbyStart(snapshot: Snapshot, enter: () => void): void {
  const { id, has_started } = snapshot;
  useLayoutEffect(() => {
    if (!has_started) return;
    const field = document.activeElement;
    if (!isTypingInAForm()) return enter();
    startedTable.value = id;
    const look = setInterval(() => {
      if (field?.isConnected && startedTable.peek() === id) return;
      clearInterval(look);
      startedTable.value = null;
      enter();
    }, 100);
    return () => clearInterval(look);
  }, [has_started]);

  const latest = useRef(snapshot);
  latest.current = snapshot;
  useLayoutEffect(() => {
    setLeftLobby(id, false);
    return () => {
      const { has_started, is_over, turn_seconds } = latest.current;
      setLeftLobby(id, turn_seconds !== null && !has_started && !is_over && Boolean(myTables.find(id)));
    };
  }, []);
}
