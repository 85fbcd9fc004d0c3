"""The operations of `spieltisch.bots.learned.layers` with PyTorch, so that a game's network can be fitted."""

from collections.abc import Mapping

import numpy as np
import torch
from torch.nn import functional

from spieltisch.bots.learned.layers import Array, Floats, Layers


class TorchLayers(Layers):
    """Makes each layer's weights when it is first used. They keep 32 bits, whatever the precision."""

    def __init__(
        self, weights: Mapping[str, Floats], precision: torch.dtype = torch.float32, device: str = "cpu"
    ) -> None:
        self.parameters = {
            name: torch.tensor(each, device=device, requires_grad=True) for name, each in weights.items()
        }
        self.precision, self.device = precision, device

    def fitted(self) -> dict[str, Floats]:
        return {name: numbers.detach().cpu().numpy().copy() for name, numbers in self.parameters.items()}

    def linear(self, name: str, given: Array, width: int, biased: bool = True) -> Array:
        if f"{name}.weight" not in self.parameters:
            # A head starts near zero, so that the first policy takes any step.
            scale = (0.02 if name.endswith(".out") else 0.7) / np.sqrt(given.shape[-1])
            self.parameters[f"{name}.weight"] = scale * torch.randn(given.shape[-1], width, device=self.device)
            self.parameters[f"{name}.weight"].requires_grad_()
            if biased:
                self.parameters[f"{name}.bias"] = torch.zeros(width, device=self.device, requires_grad=True)
        # Unlike `linear`, this gives no view, which autograd would copy at each change in place.
        result = torch.matmul(given.contiguous(), self.parameters[f"{name}.weight"].to(self.precision))
        return result.add_(self.parameters[f"{name}.bias"].to(self.precision)) if biased else result

    def rectified(self, spent: Array) -> Array:
        return functional.relu(spent, inplace=True)

    def mean(self, given: Array) -> Array:
        return given.sum(dim=1) / given.shape[1]

    def joined(self, *parts: Array) -> Array:
        return torch.cat(parts, dim=-1)

    def picked(self, given: Array, places: Array) -> Array:
        return given.gather(-1, places.long())

    def constant(self, numbers: Floats) -> Array:
        return torch.from_numpy(numbers).to(self.device)

    def precise(self, given: Array) -> Array:
        return given.float()
