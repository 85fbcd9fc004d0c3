/** Parts of the page that a first visit does not download. Their texts are in files such as `texts/en.later.json`. */

import type { ComponentType } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Alarm, Button } from "./controls.tsx";
import { lookForNewRelease } from "./release.ts";
import { addTexts, t } from "./texts.ts";
import { Awaiting, Trouble } from "./trouble.tsx";

/** Waits for a module that `import()` is fetching, and for the texts that it may use. */
async function withTexts<Module>(module: Promise<Module>): Promise<Module> {
  const [loaded, { LATER_TEXTS }] = await Promise.all([module, import("./later-texts.ts")]);
  addTexts(LATER_TEXTS);
  return loaded;
}

type Load<Props> = () => Promise<ComponentType<Props>>;

export function laterScreen<Props extends object>(load: Load<Props>): ComponentType<Props> {
  return later(load, ({ hasFailed }) =>
    hasFailed ? <Trouble words={t("later.failed")} /> : <Awaiting fetched={{ failure: null, isLate: false }} />,
  );
}

/** A part of a screen. Nothing stands in its place while it is on its way. */
export function laterPart<Props extends object>(load: Load<Props>): ComponentType<Props> {
  return later(load, ({ hasFailed }) =>
    hasFailed ? (
      <div>
        <Alarm>{t("later.failed")}</Alarm>
        <Button name="again" label={t("tryAgain")} press={() => location.reload()} />
      </div>
    ) : null,
  );
}

/** A browser remembers that a module has failed, so only a reload can try again. */
function later<Props extends object>(load: Load<Props>, Meanwhile: ComponentType<{ hasFailed: boolean }>) {
  let Loaded: ComponentType<Props> | undefined;
  return (props: Props) => {
    const [outcome, setOutcome] = useState<"loaded" | "failed" | null>(null);
    useLayoutEffect(() => {
      if (Loaded) return;
      withTexts(load()).then(
        (component) => {
          Loaded = component;
          setOutcome("loaded");
        },
        () => {
          setOutcome("failed");
          lookForNewRelease(); // an updated host no longer has this release's files
        },
      );
    }, []);
    return Loaded ? <Loaded {...props} /> : <Meanwhile hasFailed={outcome === "failed"} />;
  };
}
