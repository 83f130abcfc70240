"""Figures of networks, expression and scores. Each function takes `ax=` and returns the axes it drew on."""

import lazy_loader as lazy

__getattr__, __dir__, __all__ = lazy.attach_stub(__name__, __file__)
