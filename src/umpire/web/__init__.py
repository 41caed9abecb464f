"""The server, its pages, and the board in the browser. Nothing here knows a rule."""
