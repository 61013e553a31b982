"""Following a mention to what it refers to."""
