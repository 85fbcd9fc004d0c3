/** Shows the screen that the address asks for. */

import type { ComponentChildren, ComponentType } from "preact";
import { useErrorBoundary, useState } from "preact/hooks";
import { convertStorage } from "../shared/convert-storage.ts";
import { covered, openDialogs } from "../shared/dialog.tsx";
import { useFetched, useWindowEvent } from "../shared/hooks.ts";
import { wasRevoked } from "../shared/me.ts";
import { t } from "../shared/texts.ts";
import { CompanionScreen } from "./companion/screen.tsx";
import { JoinScreen, SeatScreen } from "./company/arriving.tsx";
import { FrontScreen } from "./front/front.tsx";
import { GroupScreen } from "./group/screen.tsx";
import { GuideScreen } from "./guide.tsx";
import { DeviceScreen, Revoked } from "./me/arrival.tsx";
import { MeScreen } from "./me/me.tsx";
import { ReplayScreen, ReviewScreen } from "./replay.tsx";
import { type Routed, readAddress } from "./route.ts";
import { TableScreen } from "./table.tsx";
import { Awaiting, Trouble } from "./trouble.tsx";

const SCREENS = new Map<string, ComponentType<Routed>>([
  ["table", TableScreen],
  ["replay", ReplayScreen],
  ["review", ReviewScreen],
  ["companion", CompanionScreen],
  ["group", GroupScreen],
  ["guide", GuideScreen],
  ["join", JoinScreen],
  ["seat", SeatScreen],
  ["me", MeScreen],
  ["device", DeviceScreen],
]);

export function App() {
  const [visit, setVisit] = useState(() => ({ number: 0, address: readAddress() }));
  useWindowEvent("hashchange", () => setVisit(({ number }) => ({ number: number + 1, address: readAddress() })));
  const conversion = useFetched(() => convertStorage().then(() => true), String(wasRevoked.value));
  // A conversion that the server refuses is tried again at the next start.
  if (!conversion.value && conversion.failure?.isPassing !== false) return <Awaiting fetched={conversion} />;
  const [name, ...path] = visit.address;
  const Screen = wasRevoked.value && name !== "device" ? Revoked : (SCREENS.get(name) ?? FrontScreen);
  return (
    <UnderDialogs key={visit.number}>
      <Screen path={path} />
    </UnderDialogs>
  );
}

function UnderDialogs({ children }: { children: ComponentChildren }) {
  const [fault] = useErrorBoundary((error) => console.error(error));
  return <div {...covered(openDialogs.value > 0)}>{fault ? <Trouble words={t("error.page")} /> : children}</div>;
}
