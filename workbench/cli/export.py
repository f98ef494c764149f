def export() -> None:
    """Write pictures of the pieces, and a Tabletop Simulator object."""
    raise NotImplementedError
