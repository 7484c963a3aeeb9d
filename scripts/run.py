"""Install what is needed and serve the site: python scripts/run.py [--demo] [--host] [--port]"""

import os
import sys

from environment import ROOT, run

if __name__ == "__main__":
    scaled = os.environ.get("DATABASE_URL") or os.environ.get("CELERY_BROKER_URL")
    requirements = ["requirements.txt", *(["requirements-scale.txt"] if scaled else [])]
    run(requirements, [str(ROOT / "manage.py"), "serve", *sys.argv[1:]])
