"""The errors that users see. Each message names its cause in a sentence or two."""


class UmpireError(Exception):
    """Bad input, or something that the rules forbid."""


class Refused(UmpireError):
    """A well-formed request that the rules forbid. `rule` is the rule's number, if one applies."""

    def __init__(self, reason: str, rule: str = "") -> None:
        super().__init__(f"{reason} ({rule})" if rule else reason)
        self.reason = reason
        self.rule = rule


class Stale(Refused):
    """An answer to a prompt that has since changed."""


class TooFast(UmpireError):
    """A limit on how often something may be done. `wait` is in seconds."""

    def __init__(self, limit: str, wait: int) -> None:
        super().__init__(f"{limit} Wait a little, then try again.")
        self.wait = wait


class Misplaced(UmpireError, ValueError):
    """A fault at a known place in a file. The reader turns `path` into a line number."""

    def __init__(self, message: str, *path: str | int) -> None:
        super().__init__(message)
        self.path = path


class OnLine(UmpireError):
    """A fault on a known line of a file, counted from 1."""

    def __init__(self, source: str, line: int, cause: str) -> None:
        super().__init__(source, line, cause)
        self.source = source
        self.line = line
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.source}, line {self.line}: {self.cause}"
