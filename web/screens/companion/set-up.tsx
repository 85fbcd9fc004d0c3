/** Who sits at the real table, and by which rules they play. */

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { companionGames, type Seating } from "../../features/records/companion-games.ts";
import { companionSeats } from "../../features/records/companion-seats.ts";
import { Poster } from "../../features/seats/poster.tsx";
import { SeatFace } from "../../features/set-up/faces.tsx";
import { Counts, HouseRules, playersOf, showFault, usualRules } from "../../features/set-up/fields.tsx";
import { gameNamed } from "../../games/index.ts";
import { api } from "../../shared/api.ts";
import { Alarm } from "../../shared/controls.tsx";
import { useFetched, useTitle } from "../../shared/hooks.ts";
import { range, replaced } from "../../shared/lists.ts";
import { me } from "../../shared/me.ts";
import { NameField } from "../../shared/name-field.tsx";
import { faultInName } from "../../shared/names.ts";
import { showAddress } from "../../shared/route.ts";
import { t } from "../../shared/texts.ts";
import { Awaiting, Trouble } from "../../shared/trouble.tsx";
import type { Offered } from "../../shared/wire.ts";
import { Header } from "../../table/header.tsx";

/** Offers the last table at which this game was followed, or else the rules of the box. */
export function SetUp({ game }: { game: string }) {
  const fetched = useFetched(api.catalogue);
  useTitle(game);
  if (!fetched.value) return <Awaiting fetched={fetched} />;
  const offered = fetched.value.games.find(({ name }) => name === game);
  if (!offered) return <Trouble words={t("error.404")} />;

  const options = { players: playersOf(offered).default, ...offered.presets.box };
  const usual = { game, options, players: [me.value?.name ?? ""], seat: 0 };
  const first = companionGames.all().find((saved) => saved.game === game && saved.seat === 0) ?? usual;
  const begin = (seating: Seating) => {
    showAddress("#/"); // going back from the game must not offer a new one
    companionGames.begin(seating);
  };
  return (
    <main class="front set-up">
      <Header game={gameNamed(game)} options={{ ...usualRules(offered), ...first.options }} />
      <section class="new-table">
        <Poster game={game} />
        <h2>{t("companion")}</h2>
        <p>{t("companion.about")}</p>
        <SeatingForm offered={offered} first={first} deed={t("companion.begin")} submit={begin} isNew>
          <p class="soft">{t(`${game}.companion.check`)}</p>
        </SeatingForm>
      </section>
    </main>
  );
}

interface SeatingFormProps {
  offered: Offered;
  first: Seating;
  /** Stands on the button. */
  deed: string;
  submit: (seating: Seating) => void;
  /** Whether the number of players is still open. */
  isNew?: boolean;
  children?: ComponentChildren;
}

export function SeatingForm({ offered, first, deed, submit, isNew, children }: SeatingFormProps) {
  const form = useRef<HTMLFormElement>(null);
  const [options, setOptions] = useState({ ...usualRules(offered), ...first.options });
  const [typed, setTyped] = useState(range(playersOf(offered).high).map((seat) => first.players[seat] ?? ""));
  const [fault, setFault] = useState<string | null>(null);
  const seats = range(Number(options.players));
  const planned = companionSeats(
    seats.map((seat) => typed[seat].trim()),
    first.seat,
  );

  function onSubmit(event: Event) {
    event.preventDefault();
    const players = planned.map(({ name }) => name);
    const found = players.map((name, seat) => faultInName(name, players.slice(0, seat))).find(Boolean);
    setFault(found ?? null);
    if (!found && !showFault(form.current)) submit({ ...first, options, players });
  }

  return (
    <form ref={form} class="seating" noValidate onSubmit={onSubmit}>
      {isNew && (
        <Counts
          of={playersOf(offered)}
          chosen={seats.length}
          choose={(players) => setOptions({ ...options, players })}
        />
      )}
      <ol class="seats">
        {seats.map((seat) => {
          const away = (seat - first.seat + seats.length) % seats.length;
          const place = away === 0 ? "own" : away === 1 ? "left" : away === seats.length - 1 ? "right" : "next";
          return (
            <li key={seat}>
              <SeatFace seats={planned} seat={seat} />
              <label for={`name-${seat}`}>{t(`companion.seat.${place}`)}</label>
              <NameField
                id={`name-${seat}`}
                placeholder={planned[seat].name}
                value={typed[seat]}
                change={(name) => setTyped(replaced(typed, seat, name))}
              />
            </li>
          );
        })}
      </ol>
      <HouseRules offered={offered} options={options} choose={setOptions} />
      {children}
      <Alarm>{fault && t(fault)}</Alarm>
      <div class="buttons begin">
        <button type="submit" class="primary" data-key="start">
          {deed}
        </button>
      </div>
    </form>
  );
}
