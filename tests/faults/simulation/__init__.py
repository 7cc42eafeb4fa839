"""The whole house under random play and random faults, all drawn from one seed."""

from tests.faults.simulation.run import Failure, Simulation, simulate

__all__ = ["Failure", "Simulation", "simulate"]
