"""Play between people who are apart: their seats, talk and clocks. It touches no network or disk."""
