"""Python imports this at start. It halves the cost of importing from a zip.

`zipimport` loads or compiles each module twice in a row: once to learn its file name, and once to run it.
"""

import zipimport
from functools import lru_cache

vars(zipimport)["_get_module_code"] = lru_cache(maxsize=1)(vars(zipimport)["_get_module_code"])
