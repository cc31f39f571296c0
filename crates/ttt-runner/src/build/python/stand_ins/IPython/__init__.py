"""Stands in for IPython, which a program from a notebook imports."""  # noqa: N999
