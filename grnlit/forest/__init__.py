"""The forest engine: exact random forests and extra-trees on arrays."""
