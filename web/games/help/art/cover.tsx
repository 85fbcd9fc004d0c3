/** The picture on the box. What matters lies in the middle 300 by 180, which every crop keeps. */

import { At } from "../../../shared/drawing.tsx";
import { Card } from "./cards.tsx";
import { Crab, Fish } from "./creatures.tsx";
import {
  BUOY,
  circles,
  Eye,
  FOAM,
  Ink,
  LIGHT,
  Mirrored,
  NIGHT,
  PAPER,
  SAND,
  SHADE,
  Strand,
  spikes,
  WOOD,
  waves,
} from "./ink.tsx";
import { Bubbles, CLOUD, Lifebuoy, Lighthouse, Sun } from "./props.tsx";

const FUR = "#ff9f4a";

export function Cover() {
  return (
    <svg viewBox="0 0 540 300" preserveAspectRatio="xMidYMid slice" width="100%" height="100%" aria-hidden="true">
      <rect width={540} height={300} fill="#8fd8ea" />
      <path d={spikes(14, 620, 70)} transform="translate(290 150)" fill="#fff" fill-opacity={0.22} />
      <Sun x={290} y={150} radius={74} />
      <path d={CLOUD} transform="translate(455 50) scale(1.7)" fill="#fff" />
      <path d={CLOUD} transform="translate(330 24)" fill="#fff" />
      <g transform="translate(492 196) scale(0.95)">
        <Lighthouse />
      </g>
      <Ink width={2.5}>
        <path fill="#36b3c4" d={`M-10 188${waves(14, 40, 6)}V310H-10Z`} />
        <GreatWave />
      </Ink>
      {["3", "7", "11"].map((card, place) => (
        <g key={card} transform={`translate(${72 + place * 44} ${172 - place * 17}) rotate(${place * 9 - 22})`}>
          <Card card={card} width={66} />
        </g>
      ))}
      <Ink width={2.5}>
        <Strand d="M345 92q34-12 30 22t0 32" colour={SAND} width={3} />
        <At x={412} y={196}>
          <Rescuer />
        </At>
        <At x={262} y={178}>
          <Castaway />
        </At>
        <path fill="var(--sea)" d={`M-16 212${waves(11, 52, 9)}V310H-16Z`} />
        <path stroke={FOAM} stroke-width={4} d={`M-16 217${waves(11, 52, 9)}`} />
        <path fill="var(--deep)" stroke="none" d={`M-30 256${waves(9, 66, 9)}V310H-30Z`} />
        <path fill={FOAM} d="M204 200q-14-6-13-18 12 3 13 18ZM318 202q3-15 15-17 0 12-15 17Z" stroke-width={2} />
        <g transform="translate(400 264) scale(-0.9 0.9)" stroke-width={2}>
          <Fish />
        </g>
      </Ink>
      <Bubbles x={300} y={268} size={2} />
      <g transform="translate(322 98) rotate(-20) scale(1 0.86)">
        <Lifebuoy radius={36} />
      </g>
    </svg>
  );
}

function GreatWave() {
  return (
    <>
      <path fill="#1673a8" d="M-10 150Q20 24 128 22q70 2 82 50-40-22-66 14-30 60 60 130H-10Z" />
      <path stroke="#5cc3e0" stroke-width={5} d="M8 170Q26 76 84 54M34 190q4-60 34-92" />
      <path
        fill={PAPER}
        d="M52 46Q84 20 128 21q72 1 86 52-6 14-18 2-10 10-19-5-14 8-20-9-15 7-21-9-15 8-24-6-16 10-27-2-16 12-33 2Z"
      />
      <path fill={PAPER} d={circles([226, 62, 5], [218, 40, 3.5], [238, 80, 3])} stroke-width={2} />
    </>
  );
}

/** A ship's cat, up to its chest in water. */
function Castaway() {
  return (
    <>
      <Mirrored>
        <Strand d="M20 36Q50 24 52-14" colour={FUR} width={15} edge={5} />
        <circle cx={52} cy={-17} r={10} fill={PAPER} />
        <path d="M49-26v6M56-25v5" stroke-width={2} />
        <path fill={FUR} d="M12-28 34-43q6 16 0 32Z" />
        <path fill="#ffc9c0" stroke="none" d="M21-27 31-35q2 8 0 16Z" />
      </Mirrored>
      <path fill={PAPER} d="M-28 50q0-30 28-30t28 30Z" />
      <path stroke="var(--dusk)" stroke-width={4} d="M-22 34q22 8 44 0" />
      <ellipse cy={-2} rx={37} ry={31} fill={FUR} />
      <path {...SHADE} d="M-18 25Q28 26 35-12a37 31 0 0 1-53 37" fill-opacity={0.14} />
      <ellipse cy={14} rx={17} ry={13} fill={PAPER} stroke="none" />
      <Eye x={-14} y={-7} size={9} />
      <Eye x={14} y={-7} size={9} />
      <path fill="#8f1d2c" d="M-8 20q0-11 8-11t8 11q-8 6-16 0Z" />
      <path fill={BUOY} d="M-4 2h8L0 7Z" stroke-width={2} />
      <path d="M-23 8l-19-2M-23 14l-17 5M23 8l19-2M23 14l17 5M-21-20l10-4M21-20l-10-4" stroke-width={2} />
      <g transform="translate(-3 -35) rotate(-10)">
        <path fill={PAPER} d="M-15 2-19-10Q0-20 19-10L15 2Z" />
        <path fill="var(--dusk)" d="M-16-2Q0-7 16-2L15 4Q0 0-15 4Z" />
      </g>
    </>
  );
}

/** A crab in a rowing boat, which has just thrown the lifebuoy. */
function Rescuer() {
  return (
    <g transform="rotate(-7)">
      <g transform="translate(0 -24) scale(-2 2)" stroke-width={1.25}>
        <Crab />
      </g>
      <path fill={WOOD} d="M-60-16Q0 0 56-10 54 30 20 34H-22Q-52 24-60-16Z" />
      <path {...LIGHT} d="M-56-12Q0 3 53-7v7Q0 10-53-4Z" />
      <path d="M-52 4Q0 18 52 8" stroke={NIGHT} stroke-width={1.5} />
    </g>
  );
}
