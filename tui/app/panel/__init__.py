"""The panel that changes the setting."""
