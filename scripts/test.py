"""Install the test tools and run the tests: python scripts/test.py [pytest arguments]"""

import os
import sys

from environment import ROOT, run

if __name__ == "__main__":
    os.chdir(ROOT)
    run(["requirements-dev.txt"], ["-m", "pytest", *sys.argv[1:]])
