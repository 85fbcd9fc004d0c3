export type Cancel = () => void;

/** Time, handed in so that a test can turn it by hand. */
export interface Clock {
  after(milliseconds: number, act: () => void): Cancel;
}

export const realClock: Clock = {
  after(milliseconds, act) {
    const timer = setTimeout(act, milliseconds);
    return () => clearTimeout(timer);
  },
};
