"""The machines, tables and holograms that stand in the hall."""
