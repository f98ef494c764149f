"""How a study tells its caller that Ctrl-C cut it short."""

from workbench.analysis.playtest import Analysis


class Interrupted(KeyboardInterrupt):
    """Ctrl-C, with what the games finished so far show."""

    def __init__(self, analysis: Analysis) -> None:
        self.analysis = analysis
