import { useLayoutEffect, useRef } from "preact/hooks";
import { range } from "../shared/lists.ts";
import { paced } from "../shared/settings.ts";
import { useLooks } from "./faces.tsx";
import { isMotionWanted } from "./motion.tsx";

const SCRAPS = 36;

/** Is thrown once over the table, in the players' colours. It takes no touch, and leaves nothing behind. */
export function Confetti() {
  const colours = [...useLooks().map(({ colour }) => colour), "var(--gold)", "var(--paper)"];
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!element.current || !isMotionWanted()) return;
    const { clientWidth: width, clientHeight: height, children } = element.current;
    for (const scrap of children) {
      const [across, up, turns] = [
        (Math.random() - 0.5) * width,
        (0.55 + 0.45 * Math.random()) * height,
        Math.random(),
      ];
      const at = (share: number, y: number) =>
        `translate(${share * across}px, ${y}px) rotate3d(1, ${turns}, 0.6, ${share * (2 + 3 * turns)}turn)`;
      scrap.animate(
        [
          { transform: at(0, 0), opacity: 1, easing: "cubic-bezier(0.1, 0.7, 0.4, 1)" },
          { transform: at(0.8, -up), opacity: 1, offset: 0.28, easing: "ease-in" },
          { transform: at(1.15, -0.2 * height), opacity: 0 },
        ],
        { duration: paced(1900 + 900 * Math.random()), delay: paced(250 * Math.random()) },
      );
    }
  }, []);
  return (
    <div ref={element} class="confetti" aria-hidden="true">
      {range(SCRAPS).map((index) => (
        <i key={index} style={{ background: colours[index % colours.length] }} />
      ))}
    </div>
  );
}
