"""Arguments that have a value for each row, as checked numpy arrays. numpy loads on first use."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, Any, TypeAlias

from overtrick.model.errors import MalformedError, quoted
from overtrick.model.values import Token

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Column: TypeAlias = "NDArray[Any] | list[Any] | tuple[Any, ...]"
Answers: TypeAlias = "NDArray[np.int32]"


def is_column(value: object) -> bool:
    return isinstance(value, (list, tuple, range)) or getattr(value, "ndim", 0) > 0


def refuse_rows(is_wrong: NDArray[np.bool_], cause: Callable[[tuple[int, ...]], str]) -> None:
    """Raise for the first cell that is wrong; `cause` is given its index."""
    import numpy as np

    if is_wrong.any():
        at = tuple(map(int, np.unravel_index(is_wrong.argmax(), is_wrong.shape)))
        raise MalformedError(f"row {at[0]}: {cause(at)}" if at else cause(at))


def as_array(values: Any, what: str) -> NDArray[Any]:
    import numpy as np

    if np.ma.is_masked(values):
        refuse_rows(values.mask, lambda _: f"{what} is masked")
    try:
        return np.asarray(values)
    except ValueError:
        raise MalformedError(f"{what} must have rows of one shape{_odd_row(values)}") from None


def _odd_row(values: Any) -> str:
    import numpy as np

    shapes = [np.array(row, dtype=object).shape for row in values]
    return next(
        (f"; row {at} is {shape}, not {shapes[0]}" for at, shape in enumerate(shapes) if shape != shapes[0]), ""
    )


def whole_numbers(values: Any, what: str) -> NDArray[Any]:
    """A number or an array of them, of any whole type. Nothing is rounded."""
    import numpy as np

    array = as_array(values, what)
    if array.dtype.kind in "iu":
        return array
    if array.dtype.kind == "f":
        refuse_rows(array != np.trunc(array), lambda at: f"{what} must be a whole number, not {array[at]}")
    if array.dtype.kind == "O":
        is_whole = np.vectorize(lambda value: isinstance(value, (int, np.integer)), otypes=[bool])(array)
        refuse_rows(~is_whole, lambda at: f"{what} must be a whole number, not {quoted(array[at])}")
    if array.size:
        raise MalformedError(f"{what} must be of a whole type, not {array.dtype if array.ndim else quoted(values)}")
    return array.astype(np.int8)


def trick_counts(values: Any) -> NDArray[np.int8]:
    array = whole_numbers(values, "tricks")
    refuse_rows((array < 0) | (array > 13), lambda at: f"tricks must be from 0 to 13, not {array[at]}")
    return array.astype("int8", copy=False)


class _Numbers(dict[Any, int]):
    """Reads each different value once."""

    def __init__(self, read: Callable[[Any], int]) -> None:
        self._read = read

    def __missing__(self, value: Any) -> int:
        self[value] = number = self._read(value)
        return number


def numbered(values: Any, read: Callable[[Any], int], numbers: Collection[int], what: str) -> NDArray[np.int8]:
    """The numbers of one value, or of an array of values, their texts or their `numbers`."""
    import numpy as np

    if not is_column(values):
        return np.array(read(values), dtype=np.int8)
    is_text = isinstance(values, (list, tuple)) and values and isinstance(values[0], str)
    array = np.array(values, dtype=object) if is_text else as_array(values, what)
    if array.dtype.kind in "OUT":
        return _read_texts(array, read)
    if array.dtype.kind != "b" or len(numbers) != 2:
        array = whole_numbers(array, what)
    refuse_rows(~np.isin(array, list(numbers)), lambda at: f"{array[at]} is not the number of {what}")
    return array.astype(np.int8, copy=False)


def _read_texts(array: NDArray[Any], read: Callable[[Any], int]) -> NDArray[np.int8]:
    import numpy as np

    texts = array.ravel().tolist()
    try:
        return np.fromiter(map(_Numbers(read).__getitem__, texts), np.int8, len(texts)).reshape(array.shape)
    except (MalformedError, TypeError):
        for at, text in enumerate(texts):
            try:
                read(text)
            except MalformedError as error:
                raise MalformedError(f"row {at // (array.size // len(array))}: {error}") from None
        raise


def token_numbers(values: Any, kind: Callable[[Any], Token], every: Collection[Token], what: str) -> NDArray[np.int8]:
    return numbered(values, lambda text: kind(text).number, [token.number for token in every], what)


def aligned(**columns: NDArray[Any]) -> list[NDArray[Any]]:
    """The columns in one shape, as numpy broadcasts them."""
    import numpy as np

    try:
        return list(np.broadcast_arrays(*columns.values()))
    except ValueError:
        shapes = ", ".join(f"{name} {column.shape}" for name, column in columns.items() if column.ndim)
        raise MalformedError(f"the shapes do not go together: {shapes}") from None
