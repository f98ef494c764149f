"""Measures the speed goals, and exits with 1 if any is missed. Run it on an idle machine, with `make bench`."""

import sys
from itertools import chain

from figure import show
from matches import matches
from rates import rates
from scaling import scaling
from waits import waits
from watching import watching
from yaml_games import yaml_rates, yaml_waits


def main() -> int:
    # A child's peak memory starts from its parent's, so commands are measured before this process plays any games.
    return show(chain(waits(), watching(), yaml_waits(), rates(), yaml_rates(), scaling(), matches()))


if __name__ == "__main__":
    sys.exit(main())
