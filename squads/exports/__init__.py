"""Homework, and what is made from it, as files to download."""
