"""Gene regulatory networks from expression: who regulates whom, with what sign, after what delay."""

import lazy_loader as lazy

__version__ = "0.2.0"

# The public names are listed once, in __init__.pyi, and each is imported when first used.
__getattr__, __dir__, __all__ = lazy.attach_stub(__name__, __file__)
