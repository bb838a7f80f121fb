"""An attribute that is worked out when it is first read."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class lazy(Generic[T]):
    """`functools.cached_property` without the lock that it has in Python 3.11.

    A child that is forked while another thread holds that lock waits for it for ever.
    """

    def __init__(self, compute: Callable[[Any], T], name: str = "") -> None:
        self._compute, self._name = compute, name or compute.__name__
        self.__doc__ = compute.__doc__

    def __repr__(self) -> str:
        return "<worked out when first read>"

    def __get__(self, instance: Any, owner: type | None = None) -> T:
        if instance is None:
            return self  # type: ignore[return-value]
        value: T = vars(instance).setdefault(self._name, self._compute(instance))
        return value
