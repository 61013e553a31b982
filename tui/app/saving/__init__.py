"""What leaves the app: files, and the command that reproduces the screen."""
