/** The seats of the next game while it is being changed. */

import { useState } from "preact/hooks";
import { aboutBot } from "../../shared/cast/character-card.tsx";
import { SeatFace } from "../set-up/faces.tsx";
import { SeatButton, SitterDialog } from "../set-up/sitter-dialog.tsx";
import { lineUp, PERSON } from "../set-up/sitters.ts";
import { type Member, type Seat, sittersAt, withSitter } from "./plan.ts";

interface PlannedSeatsProps {
  game: string;
  seats: Seat[];
  members: Member[];
  change: (seats: Seat[]) => void;
}

export function PlannedSeats({ game, seats: drafted, members, change }: PlannedSeatsProps) {
  const [asked, setAsked] = useState<number | null>(null);
  const seats = withBotsNamed(drafted, members);
  const sitters = sittersAt(seats, members);

  function dialog(seat: number) {
    const put = (sitter: Seat) => change(withSitter(drafted, seat, sitter));
    const people = members.map(({ id, name }, place) => ({
      key: id,
      picture: <SeatFace seats={members} seat={place} />,
      name,
      isChosen: seats[seat].member === id,
      choose: () => put({ member: id }),
    }));
    return (
      <SitterDialog
        game={game}
        seat={seat}
        people={people}
        chosen={seats[seat].character ?? undefined}
        choose={({ name, level }) => put({ bot: level, character: name })}
        close={() => setAsked(null)}
      />
    );
  }

  return (
    <ol class="seats planned-seats">
      {sitters.map(({ name, bot }, seat) => (
        <li key={seat}>
          <SeatButton
            seat={seat}
            picture={<SeatFace seats={sitters} seat={seat} />}
            name={name}
            level={bot ?? undefined}
            about={bot ? aboutBot(name, bot) : undefined}
            press={() => setAsked(seat)}
          />
        </li>
      ))}
      {asked !== null && dialog(asked)}
    </ol>
  );
}

/** A bot that has just been added has no name yet. */
function withBotsNamed(seats: Seat[], members: Member[]): Seat[] {
  const sitters = sittersAt(seats, members).map(({ name, bot }) => ({ who: bot ?? PERSON, name, character: name }));
  return lineUp(sitters).map(({ name, bot }, place) => (bot ? { bot, character: name } : seats[place]));
}
