"""Playing cards: the shoe, the pictures, how they move, and the rules that several games share."""
