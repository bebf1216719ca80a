# Python runs this as it starts. The modules beside the source come last, so that
# a string.py or an abc.py there does not take the place of Python's own.
import os
import sys

if os.environ["CARDTABLE_MODULES"]:
    sys.path.append(os.environ["CARDTABLE_MODULES"])
