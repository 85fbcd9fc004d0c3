import { Sentences } from "../shared/controls.tsx";
import { Dialog } from "../shared/dialog.tsx";
import { t } from "../shared/texts.ts";
import type { Options, View } from "../shared/wire.ts";
import type { GamePage } from "./game.ts";
import { chapters } from "./sentences.ts";

export function RulesDialog({ game, options, close }: { game: GamePage; options: Options; close: () => void }) {
  const figures = game.figures(options as View["options"]);
  return (
    <Dialog title={t("rules.of", { game: t(`${game.name}.title`) })} close={close}>
      {chapters(game.name, options).map(({ chapter, rules }) => (
        <section key={chapter} class={`rules ${game.name}`}>
          <h3>{t(`${game.name}.rules.${chapter}`)}</h3>
          {figures[chapter]}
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
