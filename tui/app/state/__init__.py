"""What the app knows and shows, and the ways to change it. Nothing here draws."""
