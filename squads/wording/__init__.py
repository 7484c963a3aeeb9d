"""The engine speaks in codes. This package says them in the reader's language."""
