import type { ComponentType } from "preact";
import { useMemo } from "preact/hooks";

/** A drawing that is made again only when its props change. They must be plain data. */
export function memoised<Props extends object>(Drawing: ComponentType<Props>) {
  return (props: Props) => useMemo(() => <Drawing {...props} />, [JSON.stringify(props)]);
}
