"""A battle at a real table: the same books, with the players doing the measuring."""
