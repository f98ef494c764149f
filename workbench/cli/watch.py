"""`workbench watch`."""


def watch() -> None:
    raise NotImplementedError
