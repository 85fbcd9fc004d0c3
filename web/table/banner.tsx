/** Words above the table, with their buttons. The board makes room for them, so they cover nothing. */

import "./banner.css";
import type { Look } from "../shared/cast/looks.ts";
import { InlinePortrait } from "../shared/cast/portrait.tsx";
import { type Action, Button, classes, Sentences } from "../shared/controls.tsx";

interface BannerProps {
  /** Its class. */
  name: string;
  /** Of the person whom it is about. */
  look?: Look;
  words?: string[];
  /** In smaller print. */
  details?: string[];
  actions?: Action[];
}

/** It is in the page while empty too, so that a screen reader says what comes into it. */
export function Banner({ name, look, words = [], details = [], actions = [] }: BannerProps) {
  return (
    <div class={classes("banner", name, { wordy: details.length > 1 })} role="status">
      {words.length > 0 && (
        <>
          {look && <InlinePortrait look={look} size={36} />}
          <p>
            <strong>
              <Sentences of={words} />
            </strong>{" "}
            <Sentences of={details} />
          </p>
          {actions.length > 0 && (
            <div class="buttons">
              {actions.map((action) => (
                <Button key={action.name} {...action} />
              ))}
            </div>
          )}
        </>
      )}
    </div>
  );
}
