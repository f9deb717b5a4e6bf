"""A contract-bridge engine with an exact, fast double-dummy solver.

The names in `__all__` are the public interface; the subpackages are private and may change.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
__all__ = [name for name in __all__ if name != "dealing"]  # it resolves only for `dealing.valuation`'s counts
