"""The rules, and nothing else.

A lap must give the same bits everywhere, so this package uses only `+ - * /`, `sqrt`, `floor`, `abs`,
comparisons and integers. CPython and Pyodide disagree in the last bit on `sin`, `cos`, `atan2` and `pow`.
"""
