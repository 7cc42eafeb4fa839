"""The admin page's routes, and metrics."""
