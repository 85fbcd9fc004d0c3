"""The rules of Help!, and nothing else. Start with `state`: `offer` lists the legal steps, and `perform` takes one.

`options` has H1-H4, and `state` the rest. `cards`, `row` and `steps` hold the words that it is written in, and pack
them into machine words. `events` is what happens, `view` what a seat sees of it, and `objections` words a refusal.
"""
