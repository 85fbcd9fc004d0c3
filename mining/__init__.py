"""Finds puzzles in bot games, and confirms them by simulations of whole games.

docs/research/puzzles-and-ratings.md has the commands and the results. Below, a point is one percentage point of the
chance to win, and the natural answer is what `casual` would play. The family is 200 of the rule-based players that the
bots train against.

1. Find a candidate. Seeded games between bots are searched for positions with 3 to 16 answers. The coach must estimate
   that the natural answer loses at least 8 points, and have a reason that shows on the table. A position is dropped if
   half of the family find the best answer.
2. Simulate every answer. Each is played to the end of the game 300 to 9,000 times, with fresh seeds. The secrets are
   guessed from the solver's view, and all answers meet the same guesses and luck. This is done with three kinds of
   player in all seats: the family, `casual`, and the network.
3. Judge. An answer is wrong if it loses at least 3 points with each kind of player, at 99% confidence. It is right if
   its mean loss is at most 1 point or within two standard errors. Other answers that lose up to 5 points are nearly as
   good. The natural answer and at least half of all answers must be wrong, and none may be unclear.
4. Grade. A puzzle is easier the more often the family or a blind guess solves it. It is hard if `strong` misses it. Its
   theme follows from the coach's reason.
"""
