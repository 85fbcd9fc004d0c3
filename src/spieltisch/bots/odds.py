"""Weights and shares."""

from librt.vecs import vec
from mypy_extensions import i64

from spieltisch.core.rng import Rng


def total(weights: vec[float]) -> float:
    summed = 0.0
    for weight in weights:
        summed += weight
    return summed


def normalise(weights: vec[float]) -> float:
    """Scales the weights to a sum of 1, and returns the sum that they had."""
    summed = total(weights)
    for place in range(len(weights)):
        weights[place] /= summed
    return summed


def pick(weights: vec[float], rng: Rng) -> i64:
    """A place, by its weight. Not all weights are 0."""
    left = rng.fraction() * total(weights)
    last: i64 = 0
    for place in range(len(weights)):
        if weights[place] > 0.0:
            last = place
            left -= weights[place]
            if left < 0.0:
                break
    return last


def pick_by_totals(totals: vec[float], first: i64, count: i64, rng: Rng) -> i64:
    """Like `pick`, from the running totals of so many weights that begin at `first`."""
    drawn = rng.fraction() * totals[first + count - 1]
    low, high = i64(0), count - 1
    while low < high:
        middle = (low + high) >> 1
        if totals[first + middle] > drawn:
            high = middle
        else:
            low = middle + 1
    return low


def sample(shares: vec[float], count: int, rng: Rng) -> list[int]:
    """So many places in random order, each as often as its share says. Even spacing leaves less noise than picks."""
    places: list[int] = []
    due = rng.fraction()
    for place in range(len(shares)):
        due += shares[place] * count
        while due >= len(places) + 1 and len(places) < count:
            places.insert(rng.below(len(places) + 1), place)
    return places + [pick(shares, rng) for _ in range(count - len(places))]  # rounding may leave one short


def win_shares(points: vec[i64]) -> vec[float]:
    """By seat: the highest scores split the win."""
    best = points[0]
    for score in points:
        best = max(best, score)
    shares = vec[float]([1.0 if score == best else 0.0 for score in points])
    normalise(shares)
    return shares
