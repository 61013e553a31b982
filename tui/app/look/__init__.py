"""What every view draws with: colours, glyphs, lines of text and frames."""
