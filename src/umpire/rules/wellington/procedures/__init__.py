"""The dice rules as users call them: typed inputs in, an outcome out, and a form for each."""
