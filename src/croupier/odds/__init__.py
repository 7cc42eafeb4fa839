"""Exact returns, worked out away from the serving process."""
