/** Every past game, a page at a time, with filters. */

import { useRef, useState } from "preact/hooks";
import { journalChanges } from "../../features/journal/database.ts";
import { newestGames } from "../../features/journal/games.ts";
import type { Played } from "../../features/journal/played.ts";
import { EVERYTHING, endOf, KINDS, matcherFor, type Search } from "../../features/record/search.ts";
import { GAMES } from "../../games/index.ts";
import { Button, Select } from "../../shared/controls.tsx";
import { useFetched } from "../../shared/hooks.ts";
import { last } from "../../shared/lists.ts";
import { TextField } from "../../shared/text-field.tsx";
import { hasText, language, t } from "../../shared/texts.ts";
import { Frame } from "./frame.tsx";
import { GameList, reasonsOf } from "./game-list.tsx";

const PAGE = 20;
const LONGEST_SEARCH = 80;

/** It is kept in the history's entry, so that Back from a replay returns to the same page of the same search. */
interface Position {
  search: Search;
  /** The last game of each earlier page. */
  passed: Pick<Played, "finished_at" | "id">[];
}

const START: Position = { search: EVERYTHING, passed: [] };

export function AllGames() {
  const [position, setPosition] = useState<Position>(history.state?.pastGames ?? START);
  const { search, passed } = position;
  const question = JSON.stringify([position, journalChanges.value, language.value]);
  const { value: found, isCurrent } = useFetched(() => pageAt(position), question);
  const heading = useRef<HTMLParagraphElement>(null);
  const goTo = (pastGames: Position) => {
    setPosition(pastGames);
    history.replaceState({ ...history.state, pastGames }, "");
  };
  const turnTo = (passed: Position["passed"]) => {
    if (!isCurrent) return;
    goTo({ search, passed });
    heading.current?.focus();
  };
  const isFiltered = JSON.stringify(search) !== JSON.stringify(EVERYTHING);
  const games = found?.games ?? [];
  const turnOn = ({ finished_at, id }: Played) => turnTo([...passed, { finished_at, id }]);
  return (
    <Frame title={t("yours.games")} isInner>
      <Filters search={search} change={(changed) => goTo({ search: { ...search, ...changed }, passed: [] })} />
      <section>
        <div class="found">
          <p ref={heading} role="status" tabIndex={-1}>
            {found && inWords(found, isFiltered)}
          </p>
          {isFiltered && <Button name="clear" label={t("yours.filter.clear")} press={() => goTo(START)} />}
        </div>
        <GameList games={games} />
        <div class="buttons begin">
          {passed.length > 0 && (
            <Button name="newer" label={t("yours.newer")} press={() => turnTo(passed.slice(0, -1))} />
          )}
          {found?.hasOlder && <Button name="older" label={t("yours.older")} press={() => turnOn(games[PAGE - 1])} />}
        </div>
      </section>
    </Frame>
  );
}

async function pageAt({ search, passed }: Position) {
  const where = matcherFor(search, {
    isRated: (played) => !reasonsOf(played).length,
    levelInWords: (level) => (hasText(`sitter.${level}`) ? t(`sitter.${level}`) : level),
  });
  const games = await newestGames({ limit: PAGE + 1, before: last(passed), until: endOf(search.until), where });
  return { games: games.slice(0, PAGE), skipped: passed.length * PAGE, hasOlder: games.length > PAGE };
}

function inWords({ games, skipped, hasOlder }: Awaited<ReturnType<typeof pageAt>>, isFiltered: boolean): string {
  if (!games.length) return t(skipped ? "yours.found.noMore" : isFiltered ? "yours.found.none" : "yours.found.empty");
  if (!skipped && !hasOlder) return t("yours.found", { count: games.length });
  return t("yours.found.page", { from: skipped + 1, to: skipped + games.length });
}

function Filters({ search, change }: { search: Search; change: (changed: Partial<Search>) => void }) {
  const games = [...GAMES.keys()].map((game) => [game, t(`${game}.title`)] as const);
  return (
    <div class="new-table filters" role="search">
      <label for="names">
        {t("yours.filter.names")}
        <TextField
          id="names"
          data-key="names"
          value={search.names}
          change={(names) => change({ names })}
          most={LONGEST_SEARCH}
          autocomplete="off"
          autoCorrect="off"
          enterkeyhint="search"
        />
      </label>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: Select is the control */}
      <label>
        {t("yours.filter.game")}
        <Select
          data-key="game"
          choices={[["", t("yours.filter.all")], ...games]}
          chosen={search.game}
          choose={(game) => change({ game })}
        />
      </label>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: Select is the control */}
      <label>
        {t("yours.filter.kind")}
        <Select
          data-key="kind"
          choices={KINDS.map((kind) => [kind, t(`yours.filter.${kind}`)] as const)}
          chosen={search.kind}
          choose={(kind) => change({ kind })}
        />
      </label>
      <label>
        {t("yours.filter.until")}
        <input
          type="date"
          data-key="until"
          max="9999-12-31"
          value={search.until}
          onInput={({ currentTarget }) => change({ until: currentTarget.value })}
        />
      </label>
    </div>
  );
}
