/** A seat's name on one line, cut to the room that it is given. A screen reader gets it whole. */

import "./name.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { fontsLoaded, widthOf } from "../shared/drawing.tsx";
import { shortNames } from "../shared/short-names.ts";

interface NameProps {
  names: string[];
  seat: number;
}

export function Name({ names, seat }: NameProps) {
  const element = useRef<HTMLElement>(null);
  const [short, setShort] = useState(names[seat]);
  useLayoutEffect(() => {
    const line = element.current;
    if (!line) return;
    const fit = () => {
      const size = Number.parseFloat(getComputedStyle(line).fontSize);
      setShort(shortNames(names, (text) => widthOf(text, size) <= line.clientWidth)[seat]);
    };
    const resizes = new ResizeObserver(fit);
    resizes.observe(line);
    fit();
    return () => resizes.disconnect();
  }, [names.join(), seat, fontsLoaded.value]);
  const whole = short === names[seat] ? {} : ({ role: "img", "aria-label": names[seat], title: names[seat] } as const);
  return (
    <bdi ref={element} class="short-name" {...whole}>
      {short}
    </bdi>
  );
}
