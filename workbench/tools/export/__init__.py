"""`workbench export`: pictures of the pieces, and a Tabletop Simulator object."""
