"""What each export says. Each module words plain data into a `Document`, with no query."""
