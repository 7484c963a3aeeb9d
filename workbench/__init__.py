"""The site around the squads: settings, routes, classes and hosting."""

import atexit
import gc

# Imports and runs make many objects and few cycles. At Python's 700, looking for cycles takes a
# fifteenth of a burst, in pauses of a tenth of a second. A last look would only delay the exit.
gc.set_threshold(10_000)
atexit.register(gc.freeze)
