from .delays import delayed as delayed
from .kinetics import cells as cells
from .kinetics import kinetic as kinetic
