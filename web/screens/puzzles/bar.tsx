/** A share from 0 to 1. Its figure always stands nearby, so it is not read out. */
export function Bar({ share }: { share: number }) {
  return (
    <span class="share-bar" aria-hidden="true">
      <i style={{ width: `${100 * share}%` }} />
    </span>
  );
}
