"""Break Contact: the fanzine's variants and scenarios for Advanced Squad Leader, at the players' own table."""
