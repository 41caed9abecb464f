"""How a game looks on a phone."""
