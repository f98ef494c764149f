"""`workbench print`."""


def print_pack() -> None:
    raise NotImplementedError
