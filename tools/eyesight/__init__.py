"""What tools/eye.py draws with."""
