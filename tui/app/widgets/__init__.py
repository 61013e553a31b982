"""The parts that every feature builds on: colours, text, views, tables and dialogs."""
