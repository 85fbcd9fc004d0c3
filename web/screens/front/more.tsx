import { RecordOpener } from "../../features/records/opening.tsx";
import { t } from "../../shared/texts.ts";

/** What few people need. */
export function More({ game }: { game: string }) {
  return (
    <details class="fold more">
      <summary data-key="more">
        <span class="words">
          <strong>{t("front.more")}</strong> <span class="soft">{t("front.more.about")}</span>
        </span>
      </summary>
      <div class="cards">
        <section>
          <h2>{t("companion")}</h2>
          <p class="soft">{t("companion.blurb")}</p>
          <div class="buttons">
            <a class="button" href={`#/companion/${game}`}>
              {t("companion.open", { game: t(`${game}.title`) })}
            </a>
          </div>
        </section>
        <section>
          <h2>{t("front.records")}</h2>
          <p class="soft">{t("front.records.about")}</p>
          <RecordOpener game={game} />
        </section>
      </div>
    </details>
  );
}
