import type { ComponentType } from "preact";
import { useMemo } from "preact/hooks";

/**
 * A board is drawn again at every touch and step. This skips a part for as long as its props stay the same.
 * Lists are compared by their contents, which must be plain data.
 */
export function memo<Props extends object>(Part: ComponentType<Props>) {
  const comparable = (value: unknown) => (Array.isArray(value) ? JSON.stringify(value) : value);
  return (props: Props) => useMemo(() => <Part {...props} />, Object.entries(props).flat().map(comparable));
}
