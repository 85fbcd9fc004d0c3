/** What a screen gets: the parts of the address after its name. */
export interface Routed {
  path: string[];
}
