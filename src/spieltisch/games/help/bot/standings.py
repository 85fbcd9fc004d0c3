"""Each seat's chance to win from the scores alone, if every round is lost by two neighbours picked by lot."""

from functools import lru_cache

from librt.vecs import vec
from mypy_extensions import i64

from spieltisch.bots import odds


def chances(points: vec[i64], target: i64) -> list[float]:
    return _chances(tuple([target - score for score in points]))


@lru_cache(maxsize=1 << 15)
def _chances(missing: tuple[int, ...]) -> list[float]:
    seats = len(missing)
    if min(missing) == 0:
        return list(odds.win_shares(vec[i64]([-points for points in missing])))
    shares = [0.0] * seats
    for caller in range(seats):
        losers = (caller, (caller + 1) % seats)
        after = _chances(tuple([points if seat in losers else points - 1 for seat, points in enumerate(missing)]))
        for seat in range(seats):
            shares[seat] += after[seat] / seats
    return shares
