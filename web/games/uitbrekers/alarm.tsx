/** The prison's side of the story: the wall bursts open, and the searchlight finds whoever the white die pulls back. */

import { At, Box, Fitted } from "../../shared/drawing.tsx";
import type { Point } from "../../shared/geometry.ts";
import { oval } from "../../shared/geometry.ts";
import { range } from "../../shared/lists.ts";
import { t } from "../../shared/texts.ts";
import { Animated } from "../../table/motion.tsx";
import { Coming, Passing } from "../../table/timed.tsx";
import { Beam, Brick, Cracks, Hole } from "./art/prison.tsx";
import { BREAK_OUT, travelTime } from "./beats.ts";
import type { Parts } from "./types.ts";

const BLAST = 250;

const isBreakingOut = ({ scene }: Parts) => scene.events.some(({ type }) => type === "lead");
const isQuiet = ({ scene }: Parts) => scene.view.phase === "betting" || scene.view.phase === "lot";

export function Breach(parts: Parts) {
  return (
    <At {...parts.layout.hole}>
      <Cracks />
      {!isQuiet(parts) && (
        <Coming at={isBreakingOut(parts) && BLAST}>
          <Hole />
        </Coming>
      )}
    </At>
  );
}

export function Searchlight(parts: Parts) {
  const { scene, layout, throws } = parts;
  const { lamp, fields, hole, radius } = layout;
  const fromLamp = ({ x, y }: Point) => ({ x: x - lamp.x, y: y - lamp.y - radius / 2 });
  const pulls = throws.flatMap(({ moves }) => moves.filter(({ type }) => type === "back"));
  const aims = [fields[Math.floor(fields.length * 0.7)], ...pulls.map(({ to }) => fields[to - 1] ?? hole)].map(
    fromLamp,
  );
  const [aim, former] = aims.reverse();
  const pointedAt = ({ x, y }: Point) => ({
    transform: `rotate(${Math.atan2(aim.x * y - aim.y * x, aim.x * x + aim.y * y)}rad) scale(${Math.hypot(x, y) / Math.hypot(aim.x, aim.y)})`,
    easing: "ease-in-out",
  });
  const search = [aim, fromLamp(hole), fromLamp(fields[fields.length - 1]), aim];
  const play = isBreakingOut(parts)
    ? { frames: search.map(pointedAt), duration: BREAK_OUT - BLAST, delay: BLAST }
    : former &&
      scene.events.some(({ type }) => type === "back") && {
        frames: [former, aim].map(pointedAt),
        duration: travelTime(2),
      };
  return (
    <At {...lamp}>
      <Animated play={play ?? false}>
        <Beam to={aim} radius={radius * 1.7} />
      </Animated>
    </At>
  );
}

export function BreakOut(parts: Parts) {
  if (!isBreakingOut(parts)) return null;
  const { hole, width, height, tall } = parts.layout;
  const title = [
    { opacity: 0, transform: "scale(0.3) rotate(-20deg)" },
    { opacity: 1, transform: "scale(1.15) rotate(-4deg)", offset: 0.14 },
    { opacity: 1, transform: "scale(1) rotate(-6deg)", offset: 0.22 },
    { opacity: 1, transform: "scale(1) rotate(-6deg)", offset: 0.85 },
    { opacity: 0, transform: "scale(1.2) rotate(-6deg)" },
  ];
  const dust = [
    { opacity: 1, transform: "scale(0.3)", easing: "ease-out" },
    { opacity: 0.95, transform: "scale(1.2)", offset: 0.35 },
    { opacity: 0, transform: "scale(1.7)" },
  ];
  return (
    <>
      <At x={hole.x} y={hole.y - 16}>
        <Passing frames={dust} delay={BLAST - 60} duration={850}>
          <path
            d={range(7)
              .map((puff) => oval(20 * Math.cos(puff * 0.9), 16 * Math.sin(puff * 0.9), 13 + (puff % 3) * 3))
              .join("")}
            fill="#dfe4f5"
          />
        </Passing>
        {range(9).map((brick) => (
          <Passing key={brick} frames={flight(brick, tall)} delay={BLAST} duration={650 + brick * 30}>
            <Brick />
          </Passing>
        ))}
      </At>
      <At x={width / 2} y={height / 2}>
        <Passing frames={title} delay={BLAST} duration={BREAK_OUT - BLAST}>
          <Box class="inked" width={250} height={62} rx={12} fill="var(--buoy)" stroke-width={4} />
          <Box width={236} height={48} rx={7} fill="none" stroke="var(--paper)" stroke-width={2} />
          <Fitted words={t("uitbrekers.breakOut")} size={36} room={216} class="shout" />
        </Passing>
      </At>
    </>
  );
}

function flight(brick: number, isDownward: boolean): Keyframe[] {
  const [angle, far] = [brick * 0.2 - (isDownward ? 0.1 : 1.4), 70 + ((brick * 47) % 90)];
  const [x, y] = [far * Math.cos(angle), far * Math.sin(angle)];
  return [
    { opacity: 1, transform: "translate(0, 0) rotate(0deg) scale(1)", easing: "ease-out" },
    {
      opacity: 1,
      transform: `translate(${x * 0.7}px, ${y * 0.7 - 30}px) rotate(260deg) scale(1.9)`,
      easing: "ease-in",
    },
    { opacity: 0, transform: `translate(${x}px, ${y}px) rotate(420deg) scale(1.1)` },
  ];
}
