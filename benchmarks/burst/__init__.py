"""The parts of `class_burst.py`."""
