/** Shows the screen that the address asks for. */

import type { ComponentChildren, ComponentType } from "preact";
import { useErrorBoundary, useState } from "preact/hooks";
import { AgreedGames } from "../features/notices/agreed-games.tsx";
import { NoticesSetting } from "../features/notices/setting.tsx";
import { EngineProgress } from "../features/offline/panel.tsx";
import { convertStorage } from "../shared/convert-storage.ts";
import { covered, openDialogs } from "../shared/dialog.tsx";
import { isStatic } from "../shared/edition.ts";
import { useFetched, useWindowEvent } from "../shared/hooks.ts";
import { laterScreen } from "../shared/later.tsx";
import { wasRevoked } from "../shared/me.ts";
import { type Routed, readAddress } from "../shared/route.ts";
import { FurtherSettings } from "../shared/settings-button.tsx";
import { t } from "../shared/texts.ts";
import { Awaiting, Trouble } from "../shared/trouble.tsx";
import { JoinScreen, SeatScreen } from "./arriving.tsx";
import { CompanionScreen } from "./companion/screen.tsx";
import { FrontScreen } from "./front/screen.tsx";
import { GuideScreen } from "./guide/screen.tsx";
import { KeyScreen } from "./key-link.tsx";
import { DeviceScreen, Revoked } from "./me/arrival.tsx";
import { MeScreen } from "./me/screen.tsx";
import { ReplayScreen, ReviewScreen } from "./replay.tsx";
import { TableScreen } from "./table/screen.tsx";

const SCREENS = new Map<string, ComponentType<Routed>>([
  ["table", TableScreen],
  ["replay", ReplayScreen],
  ["review", ReviewScreen],
  ["companion", CompanionScreen],
  ["daily", laterScreen(async () => (await import("./daily/screen.tsx")).DailyScreen)],
  ["group", laterScreen(async () => (await import("./group/screen.tsx")).GroupScreen)],
  ["challenge", laterScreen(async () => (await import("./challenge/screen.tsx")).ChallengeScreen)],
  ["guide", GuideScreen],
  ["puzzles", laterScreen(async () => (await import("./puzzles/screen.tsx")).PuzzlesScreen)],
  ["join", JoinScreen],
  ["seat", SeatScreen],
  ["key", KeyScreen],
  ["me", MeScreen],
  ["device", DeviceScreen],
  ["record", laterScreen(async () => (await import("./record/screen.tsx")).RecordScreen)],
  ["tv", laterScreen(async () => (await import("./television/screen.tsx")).TelevisionScreen)],
]);
const ONLINE_ONLY = ["group", "join", "seat", "me", "device", "key", "tv"];
/** These work in a browser whose person has removed it from their devices. */
const FOR_ANYBODY = ["device", "tv"];

export function App() {
  const [visit, setVisit] = useState(() => ({ number: 0, address: readAddress() }));
  useWindowEvent("hashchange", () => setVisit(({ number }) => ({ number: number + 1, address: readAddress() })));
  const conversion = useFetched(() => convertStorage().then(() => true), String(wasRevoked.value));
  // A conversion that the server refuses is tried again at the next start.
  if (!conversion.value && conversion.failure?.isPassing !== false) return <Awaiting fetched={conversion} />;
  const [name, ...path] = visit.address;
  const Screen = wasRevoked.value && !FOR_ANYBODY.includes(name) ? Revoked : (SCREENS.get(name) ?? FrontScreen);
  return (
    <>
      <UnderDialogs key={visit.number}>
        <FurtherSettings.Provider value={!isStatic && <NoticesSetting />}>
          {isStatic && ONLINE_ONLY.includes(name) ? (
            <Trouble words={t("error.needs_a_server")} />
          ) : (
            <Screen path={path} />
          )}
        </FurtherSettings.Provider>
        <EngineProgress />
      </UnderDialogs>
      {/* A television must never jump to a seat, where the whole room would see its secrets. */}
      {!isStatic && name !== "tv" && <AgreedGames />}
    </>
  );
}

function UnderDialogs({ children }: { children: ComponentChildren }) {
  const [fault] = useErrorBoundary((error) => console.error(error));
  return <div {...covered(openDialogs.value > 0)}>{fault ? <Trouble words={t("error.page")} /> : children}</div>;
}
