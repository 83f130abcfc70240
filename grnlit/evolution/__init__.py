"""The hierarchical recurrent network of one target, and the genetic algorithm that evolves it."""
