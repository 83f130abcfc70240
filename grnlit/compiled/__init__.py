"""What every numba kernel is built from."""
