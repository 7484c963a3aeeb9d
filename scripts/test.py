"""Install the test tools and run the tests: python scripts/test.py [pytest arguments]"""

import os
import sys

from environment import ROOT, run

PARALLEL = [
    "--numprocesses=auto",
    "--maxprocesses=16",  # Each takes a numbered Redis database, of which there are 16.
    "--dist=loadfile",  # A file's tests read and rehearse the same texts, which a process keeps.
    "--no-loadscope-reorder",  # Browser tests must stay last.
]

if __name__ == "__main__":
    os.chdir(ROOT)
    run(["requirements-dev.txt"], ["-m", "pytest", *PARALLEL, *sys.argv[1:]])
