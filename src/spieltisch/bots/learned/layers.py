"""The few operations that a network is made of. A game describes its network once, for playing and for training."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = Any
"""NumPy's, or PyTorch's in training. Both can be sliced, reshaped, added and multiplied."""
Floats = NDArray[np.float32]


class Layers:
    """With NumPy, and weights that have been fitted. training/ has the same with PyTorch."""

    def __init__(self, weights: Mapping[str, Floats]) -> None:
        self.weights = weights

    def linear(self, name: str, given: Array, width: int, biased: bool = True) -> Array:
        """Over the last axis. Training makes the weights from `name` and `width`."""
        result = given.reshape(-1, given.shape[-1]) @ self.weights[f"{name}.weight"]
        if biased:
            result += self.weights[f"{name}.bias"]
        return result.reshape(*given.shape[:-1], width)

    def rectified(self, spent: Array) -> Array:
        """In place."""
        return np.maximum(spent, 0, out=spent)

    def mean(self, given: Array) -> Array:
        """Over the second axis."""
        return np.einsum("ijk->ik", given) / given.shape[1]

    def joined(self, *parts: Array) -> Array:
        """Along the last axis."""
        return np.concatenate(parts, axis=-1)

    def picked(self, given: Array, places: Array) -> Array:
        """From each row, the numbers at that row's places."""
        return np.take_along_axis(given, places.astype(np.intp), axis=-1)

    def constant(self, numbers: Floats) -> Array:
        return numbers

    def precise(self, given: Array) -> Array:
        """Training may compute with fewer bits up to here."""
        return given


def softmax(logits: Floats) -> Floats:
    """Over the last axis."""
    shares: Floats = np.exp(logits - logits.max(axis=-1, keepdims=True))
    shares /= shares.sum(axis=-1, keepdims=True)
    return shares
