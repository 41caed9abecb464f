"""The club, for any game: results, ratings, pairings and tournaments. Nothing here has a network or a disk."""
