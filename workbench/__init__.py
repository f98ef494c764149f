"""A balancing workbench for tabletop games. The command line is the public interface; every module is private."""
