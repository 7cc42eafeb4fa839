"""What the pinball tables share: physics, rules, board and art. A table adds its layout, targets and prizes."""
