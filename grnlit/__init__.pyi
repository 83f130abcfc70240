from . import simulate as simulate
from .expression import Expression as Expression
from .expression import InputError as InputError
from .network import Network as Network

__version__: str
