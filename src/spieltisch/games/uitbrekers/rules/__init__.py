"""The rules of De Uitbrekers, and nothing else. Start with `state`: `offer` lists the legal steps, `perform` takes one.

`options` and `pieces` have U1-U5, `bets` U6 and U20, `dice` U8-U11, and `board` how discs move and stack. `steps`
numbers and spells the steps. `events` is what happens, `view` what a seat sees of it, and `objections` words a refusal.
"""
