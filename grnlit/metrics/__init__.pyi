from .key import aupr_p_value as aupr_p_value
from .key import aupr_score as aupr_score
from .key import top_hits as top_hits
from .scores import curve as curve
from .key import is_true as is_true
from .scores import evaluate as evaluate
