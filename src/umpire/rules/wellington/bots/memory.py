"""Remembering what a short-lived object has worked out."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, TypeVar, cast

Method = TypeVar("Method", bound=Callable[..., Any])


def remembered(method: Method) -> Method:
    """The answers are kept in the object. Unlike a cache of its bound method, they do not keep it alive."""
    name = f"{method.__name__} remembered"

    @wraps(method)
    def recall(self: object, *question: Hashable) -> Any:
        try:
            return self.__dict__[name][question]
        except KeyError:
            answers = self.__dict__.setdefault(name, {})
        answer = answers[question] = method(self, *question)
        return answer

    return cast(Method, recall)
