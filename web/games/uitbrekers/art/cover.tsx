/** The picture on the box: three convicts run from the hole in the wall, and two are in a boat already. */

import type { ComponentChildren } from "preact";
import { oval } from "../../../shared/geometry.ts";
import type { Disc } from "../types.ts";
import { CrewedBoat } from "./boats.tsx";
import { Convict, type Mood } from "./convict.tsx";
import { Bushes, Grass, Lantern, Moon, Pines, Planks, Road, Sea, Sky } from "./landscape.tsx";
import { Beam, CELL_RADIUS, EmptyCells, Hole, LitCells, Tower, Wall } from "./prison.tsx";
import { scattered } from "./shapes.ts";
import { Cube } from "./tokens.tsx";

const points = (...pairs: number[][]) => pairs.map(([x, y]) => ({ x, y }));

function Placed({ at: [x, y, scale = 1, turn = 0], children }: { at: number[]; children: ComponentChildren }) {
  return <g transform={`translate(${x} ${y}) rotate(${turn}) scale(${scale})`}>{children}</g>;
}

function Runner({ at, colour, mood }: { at: number[]; colour: Disc; mood: Mood }) {
  const legs = "M-5 12Q-8 24-18 20M5 12Q16 14 14 26";
  return (
    <Placed at={at}>
      <path class="shade" d={oval(2, 32, 17, 3.5)} transform={`rotate(${-at[3]})`} />
      <g class="inked" fill="none">
        <path d={legs} stroke-width={9} />
        <path class="sleeves" d={legs} stroke-width={5.5} />
        <path d={oval(-20, 22, 3, 5) + oval(17, 28, 5.5, 2.8)} fill="var(--night)" />
      </g>
      <Convict colour={colour} radius={20} mood={mood} />
    </Placed>
  );
}

export function Cover() {
  return (
    <svg class="uitbrekers cover-art" viewBox="0 0 480 270" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <Sky left={0} top={0} width={480} height={142} />
      <Moon x={352} y={84} radius={30} />
      <Sea left={0} top={140} width={480} height={130} />
      <path
        d="M328 147h48M338 154h30M332 161h22"
        stroke="#fff4cf"
        stroke-width={2.5}
        stroke-linecap="round"
        opacity={0.7}
      />
      <path class="inked" d="M-5 130H200Q290 136 306 170T330 215 300 275H-5Z" fill="var(--sand)" />
      <path class="inked" d="M-5 125H200Q282 130 296 166T316 212 280 275H-5Z" fill="var(--grass)" />
      <Grass at={scattered({ left: 0, top: 165, width: 285, height: 100 }, 900)} />
      <Pines at={points([200, 134], [222, 138], [246, 143])} />
      <Placed at={[128, 62, 1.25]}>
        <Tower height={34} />
      </Placed>
      <Wall left={-6} top={96} width={186} height={66} />
      <EmptyCells at={points([24, 128])} />
      <LitCells at={points([70, 128])} />
      <Placed at={[70, 129]}>
        <Convict colour="purple" radius={CELL_RADIUS} mood="startled" />
      </Placed>
      <Road course="M126 160Q128 196 190 207T310 208" width={30} />
      <Planks through={points([310, 208], [342, 208])} width={20} />
      <Placed at={[126, 162, 1.35]}>
        <Hole />
      </Placed>
      <Placed at={[126, 147]}>
        <Convict colour="black" radius={17} />
      </Placed>
      <Lantern x={346} y={200} />
      <Placed at={[128, 62]}>
        <Beam to={{ x: 112, y: 100 }} radius={58} />
      </Placed>
      <Placed at={[452, 247, 0.8, 5]}>
        <CrewedBoat number={3} crew={[]} />
      </Placed>
      <Placed at={[408, 182, 1.25, -4]}>
        <CrewedBoat number={1} crew={["blue", "orange"]} mood="glad" />
      </Placed>
      <Runner at={[176, 162, 1.25, 6]} colour="green" mood="startled" />
      <Runner at={[306, 160, 1.4, 12]} colour="yellow" mood="glad" />
      <Runner at={[239, 152, 1.95, 8]} colour="red" mood="sly" />
      <Bushes at={points([30, 196], [262, 256])} />
      <Placed at={[222, 66, 1, -18]}>
        <Cube colour="blue" size={27} pips={5} />
      </Placed>
      <Placed at={[270, 76, 1, 20]}>
        <Cube colour="white" size={22} pips={3} />
      </Placed>
    </svg>
  );
}
