def studio() -> None:
    """Play, edit and test a game in your browser."""
    raise NotImplementedError
