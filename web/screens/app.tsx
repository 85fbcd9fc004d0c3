/** Shows the screen that the address asks for. */

import type { ComponentChildren, ComponentType } from "preact";
import { useErrorBoundary, useState } from "preact/hooks";
import { covered, openDialogs } from "../shared/dialog.tsx";
import { useWindowEvent } from "../shared/hooks.ts";
import { t } from "../shared/texts.ts";
import { JoinScreen, SeatScreen } from "./company/arriving.tsx";
import { FrontScreen } from "./front/front.tsx";
import { GuideScreen } from "./guide.tsx";
import { ReplayScreen, ReviewScreen } from "./replay.tsx";
import type { Routed } from "./route.ts";
import { TableScreen } from "./table.tsx";
import { Trouble } from "./trouble.tsx";

const SCREENS = new Map<string, ComponentType<Routed>>([
  ["table", TableScreen],
  ["replay", ReplayScreen],
  ["review", ReviewScreen],
  ["guide", GuideScreen],
  ["join", JoinScreen],
  ["seat", SeatScreen],
]);

export function App() {
  const [visit, setVisit] = useState({ number: 0, hash: location.hash });
  useWindowEvent("hashchange", () => setVisit(({ number }) => ({ number: number + 1, hash: location.hash })));
  const [name, ...path] = visit.hash.replace(/^#\/?/, "").split("/");
  const Screen = SCREENS.get(name) ?? FrontScreen;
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
