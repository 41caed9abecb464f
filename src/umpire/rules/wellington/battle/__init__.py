"""A battle on the screen: its state, its events, and the rules that measure."""
