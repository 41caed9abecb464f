"""What the server does by itself: it plays the computer, watches the clocks, and sends the mail."""
