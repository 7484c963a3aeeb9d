"""Reading Chinese and English text and files. Nothing here uses Django."""
