from .courses import evidence as evidence
from .courses import time_courses as time_courses
from .graph import network as network
from .matrix import top_regulators as top_regulators
from .matrix import weights as weights
from .scores import comparison as comparison
from .scores import precision_recall as precision_recall
from .scores import roc as roc
