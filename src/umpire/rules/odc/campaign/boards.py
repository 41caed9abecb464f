"""The battles of a campaign, which all keep the same books."""

from collections.abc import ItemsView, Iterator, Mapping, ValuesView
from operator import attrgetter

from umpire.rules.odc.battle import views
from umpire.rules.odc.battle.state import BOOKS, Battle

_books_of = attrgetter(*BOOKS)


class Boards(Mapping[str, Battle]):
    """One battle has the true `books`. The others catch up when looked at, so play on it costs them nothing."""

    __slots__ = "_all", "_others", "_views", "books"

    def __init__(self, others: dict[str, Battle], books: Battle | None = None) -> None:
        """`books` stands in for its own board in `others`. With none, they all agree already."""
        self._others = others
        self.books = books or next(iter(others.values()))
        self._all = None if books else others
        self._views: dict[str | None, dict[str, Battle]] = {}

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

    def tables(self) -> dict[str, Battle]:
        """The boards as each was last played on: quick, and right in all but the books."""
        return {**self._others, self.books.setting.name: self.books}

    def played(self, battle: Battle) -> "Boards":
        """With a board's next state, whose books now hold for all."""
        if battle.setting is not self.books.setting:
            return Boards(self.tables(), battle)
        boards = Boards(self._others, battle)
        boards._views = self._views
        return boards

    def known_to(self, side: str | None) -> "Boards":
        """While play stays on one board, the views of the others are worked out once."""
        if side not in self._views:
            self._views[side] = {board: views.known_to(battle, side) for board, battle in self._others.items()}
        return Boards(self._views[side], views.known_to(self.books, side))

    def caught_up(self, battle: Battle) -> Battle:
        """The last result is kept, along with all that has been worked out about it."""
        books, last = _books_of(self.books), battle.answers.get("caught up")
        if last is None or _books_of(last) != books:
            last = battle.answers["caught up"] = battle.but(**dict(zip(BOOKS, books, strict=True)))
        return last

    def _whole(self) -> dict[str, Battle]:
        self._all = self._all or {board: self[board] for board in self}
        return self._all
