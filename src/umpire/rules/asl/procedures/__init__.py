"""The procedures as users call them: typed inputs in, an outcome out. Nothing here needs a game."""
