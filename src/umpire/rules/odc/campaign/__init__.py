"""O4, OH10-OH12: a campaign. Each board is a `Battle`, which knows nothing of the others.

This package adds what lies between them: one clock, the roads, the Operational Turn, and victory.
"""
