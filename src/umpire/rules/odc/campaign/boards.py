"""The battles of a campaign, which all keep the same books."""

from collections.abc import ItemsView, Iterator, Mapping, ValuesView
from operator import attrgetter

from umpire.rules.odc.battle.state import BOOKS, Battle

_books_of = attrgetter(*BOOKS)


class Boards(Mapping[str, Battle]):
    """One battle has the true `books`. The others catch up when looked at, so play on it costs them nothing."""

    __slots__ = "_all", "_others", "books"

    def __init__(self, others: dict[str, Battle], books: Battle | None = None) -> None:
        """`books` stands in for its own board in `others`. With none, they all agree already."""
        self._others = others
        self.books = books or next(iter(others.values()))
        self._all = None if books else others

    def __getitem__(self, board: str) -> Battle:
        books = self.books
        if board == books.setting.name:
            return books
        battle = self._others[board]
        return battle if _books_of(battle) == _books_of(books) else self.caught_up(battle)

    def __iter__(self) -> Iterator[str]:
        return iter(self._others)

    def __len__(self) -> int:
        return len(self._others)

    def __contains__(self, board: object) -> bool:
        return board in self._others

    def items(self) -> ItemsView[str, Battle]:
        return self._whole().items()

    def values(self) -> ValuesView[Battle]:
        return self._whole().values()

    def played(self, battle: Battle) -> "Boards":
        """With a board's next state, whose books now hold for all."""
        last, others = self.books, self._all or self._others
        return Boards(others if battle.setting is last.setting else {**others, last.setting.name: last}, battle)

    def caught_up(self, battle: Battle) -> Battle:
        return battle.but(**dict(zip(BOOKS, _books_of(self.books), strict=True)))

    def _whole(self) -> dict[str, Battle]:
        self._all = self._all or {board: self[board] for board in self}
        return self._all
