"""A scenario at the players' own table. They move the counters and judge the terrain; the umpire keeps the books."""
