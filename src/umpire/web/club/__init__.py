"""The club's pages."""

from umpire.web.club import accounts, board, desk, events, games, home, ratings

ROUTERS = accounts.router, home.router, board.router, events.router, desk.router, games.router, ratings.router
