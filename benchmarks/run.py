"""Measures the speed goals, and exits with 1 if any is missed. Run it on an idle machine, with `make bench`."""

import sys
from itertools import chain

from rates import rates
from waits import waits
from watching import watching


def main() -> int:
    missed = 0
    # A child's peak memory starts from its parent's, so commands are measured before this process plays any games.
    for figure in chain(waits(), watching(), rates()):
        print(figure, flush=True)
        missed += not figure.met
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
