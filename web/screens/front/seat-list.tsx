/** The seats of a new table, each with the way to change who sits there. */

import { useState } from "preact/hooks";
import { OpenSeat, SeatFace } from "../../features/set-up/faces.tsx";
import { Segments } from "../../features/set-up/fields.tsx";
import { offeredLevels } from "../../features/set-up/levels.ts";
import { ratingsIn } from "../../features/set-up/ratings.ts";
import { SeatButton, SitterDialog } from "../../features/set-up/sitter-dialog.tsx";
import { FRIEND, isBot, lineUp, PERSON, type Sitter } from "../../features/set-up/sitters.ts";
import { aboutBot } from "../../shared/cast/character-card.tsx";
import type { Character } from "../../shared/cast/characters.ts";
import { LookButton } from "../../shared/cast/look-picker.tsx";
import type { ChosenLook } from "../../shared/cast/looks.ts";
import { IconButton } from "../../shared/controls.tsx";
import { isStatic } from "../../shared/edition.ts";
import { replaced } from "../../shared/lists.ts";
import { chooseOwnLook } from "../../shared/me.ts";
import { NameField } from "../../shared/name-field.tsx";
import { t } from "../../shared/texts.ts";

interface SeatListProps {
  game: string;
  seated: Sitter[];
  change: (seated: Sitter[]) => void;
}

export function SeatList({ game, seated, change }: SeatListProps) {
  const [asked, setAsked] = useState<number | null>(null);
  const planned = lineUp(seated);
  const own = seated.findIndex(({ who }) => who === PERSON);
  const changeSeat = (seat: number, changes: Partial<Sitter>) =>
    change(replaced(seated, seat, { ...seated[seat], ...changes }));

  function row({ who, name }: Sitter, seat: number) {
    const number = seat + 1;
    if (who === PERSON)
      return (
        <>
          <LookButton
            chosen={planned[seat] as ChosenLook}
            choose={({ portrait, colour }) =>
              seat === own ? chooseOwnLook({ portrait, colour }) : changeSeat(seat, { look: { portrait, colour } })
            }
          />
          <NameField
            aria-label={t("form.name", { number })}
            placeholder={planned[seat].name}
            value={name}
            change={(typed) => changeSeat(seat, { name: typed })}
          />
          <IconButton name="next" label={t("form.whoSits", { number })} press={() => setAsked(seat)} />
        </>
      );
    const isFriend = who === FRIEND;
    return (
      <SeatButton
        seat={seat}
        picture={<SeatFace seats={planned} seat={seat} />}
        name={isFriend ? t("sitter.friend") : planned[seat].name}
        level={isFriend ? undefined : who}
        about={isFriend ? t("sitter.friend.about") : aboutBot(planned[seat].name, who)}
        press={() => setAsked(seat)}
      />
    );
  }

  function dialog(seat: number) {
    const people = [PERSON, ...(isStatic ? [] : [FRIEND])].map((who) => {
      const choose = () => changeSeat(seat, { who });
      const asPerson = lineUp(replaced(seated, seat, { ...seated[seat], who }));
      const picture = who === PERSON ? <SeatFace seats={asPerson} seat={seat} /> : <OpenSeat />;
      const [name, about] = [t(`sitter.${who}`), t(`sitter.${who}.about`)];
      return { key: who, picture, name, about, isChosen: seated[seat].who === who, choose };
    });
    const chosen = planned[seat].bot && planned[seat].name;
    const choose = ({ name, level }: Character) => {
      // A bot that sits elsewhere swaps with the one that sits here.
      const former = planned.findIndex((other) => other.bot && other.name === name);
      const swapped = chosen ? seated[seat] : { ...seated[former], character: undefined };
      change(replaced(replaced(seated, former, swapped), seat, { ...seated[seat], who: level, character: name }));
    };
    return <SitterDialog {...{ game, seat, people, chosen, choose }} close={() => setAsked(null)} />;
  }

  const levels = new Set(seated.filter(isBot).map(({ who }) => who));
  const chooseLevel = (who: string) => change(seated.map((sitter) => (isBot(sitter) ? { ...sitter, who } : sitter)));
  return (
    <>
      {levels.size > 0 && (
        <Segments
          name="level"
          label={t("form.level")}
          choices={offeredLevels(ratingsIn(game)).map((level) => [level, t(`level.${level}`)])}
          chosen={levels.size === 1 ? [...levels][0] : null}
          choose={chooseLevel}
        />
      )}
      <ol class="seats">
        {seated.map((sitter, seat) => (
          <li key={seat}>{row(sitter, seat)}</li>
        ))}
      </ol>
      {asked !== null && dialog(asked)}
    </>
  );
}
