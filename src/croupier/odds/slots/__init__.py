"""The slot lab: analysis, simulation and tuning of the machines in `croupier.kit.machine`."""
