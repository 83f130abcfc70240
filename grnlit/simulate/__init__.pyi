from .delays import delayed as delayed
from .kinetics import kinetic as kinetic
