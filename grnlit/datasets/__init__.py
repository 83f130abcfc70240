"""Public experiments, downloaded once, each with what is known of its network."""

import lazy_loader as lazy

__getattr__, __dir__, __all__ = lazy.attach_stub(__name__, __file__)
