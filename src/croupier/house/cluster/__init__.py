"""Several processes on one database: `claims` says who may change a player, and `upkeep` looks after the lease."""
