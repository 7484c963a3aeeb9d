#!/usr/bin/env python
"""The `squad-workbench` command, run from a clone."""

from workbench.cli import main

if __name__ == "__main__":
    main()
