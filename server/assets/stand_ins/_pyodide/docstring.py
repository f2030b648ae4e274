"""Stands in for the code that writes, at every start, a `help()` text for each method of a proxy."""


def get_cmeth_docstring(_function: object) -> str:
    return ""
