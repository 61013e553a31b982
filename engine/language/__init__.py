"""English: words, phrases, and the parsed hypothesis."""
