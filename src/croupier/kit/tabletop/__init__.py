"""What games between players share: turns and their clock, forfeits, name plates, grids and search."""
