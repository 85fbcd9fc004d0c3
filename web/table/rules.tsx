import { Sentences } from "../shared/controls.tsx";
import { Dialog } from "../shared/dialog.tsx";
import { t } from "../shared/texts.ts";
import type { Options, View } from "../shared/wire.ts";
import type { GamePage } from "./game.ts";

export function RulesDialog({ game, options, close }: { game: GamePage; options: Options; close: () => void }) {
  return (
    <Dialog title={t("rules.of", { game: t(`${game.name}.title`) })} close={close}>
      {game.rules(options as View["options"]).map(({ title, figure, rules }, section) => (
        <section key={section} class={`rules ${game.name}`}>
          <h3>{title}</h3>
          {figure}
          <ul>
            {rules.map(({ text, source }) => (
              <li key={text}>
                {text} {source !== "D" && <Source letter={source} />}
              </li>
            ))}
          </ul>
        </section>
      ))}
      <section class="rules">
        <h3>{t("rules.sources")}</h3>
        <p>
          <Sentences of={[t(`${game.name}.credit`), t("rules.means.D")]} />
        </p>
        <ul>
          {["P", "A", "O"].map((letter) => (
            <li key={letter}>
              <Source letter={letter} /> {t(`rules.means.${letter}`)}
            </li>
          ))}
        </ul>
      </section>
    </Dialog>
  );
}

function Source({ letter }: { letter: string }) {
  return <span class={`source source-${letter}`}>{t(`rules.source.${letter}`)}</span>;
}
