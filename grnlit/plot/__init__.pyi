from .graph import network as network
