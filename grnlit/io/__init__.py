"""From files to `Expression`, and from `Network` to files."""
