"""A game's fitted weights: whole thousandths in `weights.txt`, beside its bot. training/ writes them."""

import pkgutil

from librt.vecs import vec


def read_thousandths(package: str) -> str:
    return (pkgutil.get_data(package, "weights.txt") or b"").decode()


def as_numbers(thousandths: str) -> vec[float]:
    return vec[float]([int(word) / 1000 for word in thousandths.split()])
