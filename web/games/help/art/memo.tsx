import type { ComponentType } from "preact";
import { useMemo } from "preact/hooks";

/** The board is drawn again at every touch and step. This skips a part for as long as its props stay the same. */
export function memo<Props extends object>(Part: ComponentType<Props>) {
  return (props: Props) => useMemo(() => <Part {...props} />, Object.entries(props).flat());
}
