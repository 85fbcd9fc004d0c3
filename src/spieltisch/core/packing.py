"""A view's numbers as bytes that an array can take over. NumPy's own conversion costs more than a step of the game."""

from typing import Final

from librt.strings import BytesWriter, write_f32_le

from spieltisch.core.tensor import Tensor
from spieltisch.core.view import View

TENSOR_TYPE: Final = "<f4"


def packed_tensor(view: View) -> bytearray:
    tensor = Tensor()
    view.write_tensor(tensor)
    return _packed(tensor)


def packed_information_tensor(view: View) -> bytearray:
    tensor = Tensor()
    view.write_information(tensor)
    return _packed(tensor)


def _packed(tensor: Tensor) -> bytearray:
    packed = BytesWriter()
    for number in tensor.numbers:
        write_f32_le(packed, number)
    return bytearray(packed.getvalue())


def packed_mask(view: View) -> bytearray:
    """A byte for each step of the game: 1 if it is legal."""
    mask = BytesWriter()
    mask.write(bytes(view.game.num_steps))
    for step in view.legal_steps():
        mask[step] = 1
    return bytearray(mask.getvalue())
