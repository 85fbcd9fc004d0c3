import type { ComponentChildren } from "preact";

const PICTURES = {
  television: (
    <>
      <path d="M16 42h16M24 35v7" />
      <rect x={3} y={8} width={42} height={28} rx={5} fill="var(--dusk)" />
      <path d="M4 26q5-5 10 0t10 0 10 0 10 0v6q0 3-4 3H8q-4 0-4-3z" fill="var(--sea)" stroke="none" />
      <rect x={14} y={14} width={10} height={14} rx={2} fill="var(--paper)" transform="rotate(-10 19 21)" />
      <rect x={24} y={14} width={10} height={14} rx={2} fill="var(--gold)" transform="rotate(10 29 21)" />
    </>
  ),
  download: (
    <>
      <rect x={11} y={4} width={26} height={40} rx={6} fill="var(--sea)" />
      <path d="M21 12h6v11h5l-8 10-8-10h5z" fill="var(--paper)" />
      <path d="M21 39h6" />
    </>
  ),
  phones: (
    <>
      <rect x={5} y={8} width={20} height={32} rx={5} fill="var(--sea)" transform="rotate(-10 15 24)" />
      <rect x={23} y={8} width={20} height={32} rx={5} fill="var(--buoy)" transform="rotate(10 33 24)" />
      <rect x={29} y={17} width={9} height={13} rx={2} fill="var(--paper)" transform="rotate(10 33 24)" />
    </>
  ),
};

/** The heading of a card on the front page, with a small picture. */
export function CardHeading({ picture, children }: { picture: keyof typeof PICTURES; children: ComponentChildren }) {
  return (
    <h2 class="card-heading">
      <svg class="picture" viewBox="-6 -6 60 60" aria-hidden="true">
        {PICTURES[picture]}
      </svg>
      {children}
    </h2>
  );
}
