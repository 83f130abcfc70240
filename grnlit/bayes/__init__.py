"""The parts of dynbayes: its model, its candidate terms, its sampler and its priors."""
