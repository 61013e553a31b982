"""Error analysis and teaching: all that lives behind keys, tabs and the palette."""
