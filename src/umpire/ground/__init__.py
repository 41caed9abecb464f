"""The gridless table: distance, terrain, sight and paths, in whole hundredths of a table unit."""
