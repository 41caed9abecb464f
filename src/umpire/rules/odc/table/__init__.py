"""One Day Campaigns at a real table: the same books as on the screen, with the players doing the measuring."""
