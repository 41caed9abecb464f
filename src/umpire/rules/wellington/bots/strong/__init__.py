"""`strong` searches for the best layout of its whole side, and judges each by the odds of what would follow."""
