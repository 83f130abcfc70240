"""One module for each way of inferring a network."""
