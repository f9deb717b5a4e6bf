"""What Overtrick raises and warns."""


class BridgeError(ValueError):
    """The caller's input is at fault. It is a `ValueError`, and its message names the place and the cause."""


class MalformedError(BridgeError):
    """The input cannot be read as the value it should be: an unknown card, a hand of fourteen."""


class IllegalError(BridgeError):
    """The input is well formed, but the Laws forbid it: a revoke, an insufficient bid."""


class BridgeWarning(UserWarning):
    """Part of the input was damaged, and the rest was used."""


def quoted(value: object, limit: int = 60) -> str:
    """A caller's value as it goes into a message: short, and with control characters escaped."""
    text = repr(str(value)[: limit + 1] if isinstance(value, str) else value)
    return text if len(text) <= limit + 2 else text[:limit] + "…"
