"""The squad document and all that runs and judges it. Nothing here uses Django."""
