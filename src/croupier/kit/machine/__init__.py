"""The one model of a slot machine, shared by the analyser, the simulator and the live game."""
