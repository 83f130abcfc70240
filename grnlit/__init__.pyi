from . import datasets as datasets
from .methods.default import infer as infer
from .methods.dynbayes import dynbayes as dynbayes
from .methods.clr import clr as clr
from .methods.hrnn import hrnn as hrnn
from .methods.mcz import mcz as mcz
from .methods.genie3 import genie3 as genie3
from .methods.dyngenie3 import dyngenie3 as dyngenie3
from .methods.diagnostics import diagnose as diagnose
from .methods.combine import combine as combine
from . import metrics as metrics
from .metrics.scores import evaluate as evaluate
from . import plot as plot
from . import simulate as simulate
from .expression import Expression as Expression
from .io.lists import read_decay as read_decay
from .io.lists import read_edges as read_edges
from .io.lists import read_genes as read_genes
from .io.lists import read_half_lives as read_half_lives
from .io.lists import read_prior as read_prior
from .io.lists import read_truth as read_truth
from .io.reading import read as read
from .network import Network as Network
from .report import write_report as write_report
from .safety import InputError as InputError
from .widgets import explore as explore

__version__: str
