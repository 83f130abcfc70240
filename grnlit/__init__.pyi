from . import metrics as metrics
from .metrics.scores import evaluate as evaluate
from . import plot as plot
from . import simulate as simulate
from .expression import Expression as Expression
from .network import Network as Network
from .safety import InputError as InputError

__version__: str
