/** The winner's mark. Whoever shows it gives it a size and a place. */
export function Crown() {
  return (
    <svg class="crown" viewBox="0 0 40 30" aria-hidden="true">
      <g fill="var(--gold)" stroke="var(--night)" stroke-width={2.5} stroke-linejoin="round">
        <path d="M6 27 2 8l10 8 8-13 8 13 10-8-4 19z" />
        <path d="M5 22h30l-1 5H6z" fill="var(--buoy)" />
      </g>
    </svg>
  );
}
