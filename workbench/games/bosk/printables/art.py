"""Line drawings, as SVG paths in a square of 24."""

from workbench.engine.printables import drawings_in

# A kind for each seat, so that piles can be read without colour.
LEAVES = (
    "M4 20C3 10 9 4 20 4C20 15 14 21 4 20zM2.5 21.5L15 9",
    "M12 2l2.4 4.6 2.2-.9-.9 5 3.3-2.4.6 2 2.9-.3-1.6 3.8 1.1 1.1-5.2 3.3.4 1.6L12 19l-5.2.8.4-1.6L2 14.9l1.1-1.1"
    "L1.5 10l2.9.3.6-2 3.3 2.4-.9-5 2.2.9zM12 10v13",
    "M12 1.5c2 0 2.6 2 2.2 3.8c3-1.6 4.6 1.6 1.6 4c4.2-1 4.6 3 .6 4.6c2.6 1.6-.4 4.6-4.4 5.1c-4-.5-7-3.5-4.4-5.1"
    "c-4-1.6-3.6-5.6.6-4.6c-3-2.4-1.4-5.6 1.6-4C9.4 3.5 10 1.5 12 1.5zM12 7v16",
    "M12 16C9 13 4 13 2 9.5C4 4.5 8 3 11 3l1 5 1-5c3 0 7 1.5 9 6.5C20 13 15 13 12 16zM12 16v7",
)
CROWN = (
    "M8.5 3.5a4 4 0 0 1 7 0a4 4 0 0 1 5 5a4 4 0 0 1 0 7a4 4 0 0 1-5 5a4 4 0 0 1-7 0a4 4 0 0 1-5-5a4 4 0 0 1 0-7"
    "a4 4 0 0 1 5-5z"
)
SQUIRREL = (
    "M10 21C4 21 3 16 5 12c1-2 .5-3.5-2.5-3C2 2 11 1 11.5 7.5c.1 1.8-.8 3.6-1.4 5.6C9 16 9 19 10 21z"
    "M10 21c-2-4 0-9 4.5-10.5c-.3-1.5 0-2.5.7-3.3L15 4l2.4 2.2c2.2.2 4 2 4.3 3.6c-.9 1-2.2 1.4-3.4 1.4l.2 2 2.3.6"
    "-.6 1.4-2.7-.2c.5 1.5.2 3-.8 4.3L19.5 20v1zM18.2 8.5h.2"
)
GUST = "M2 9h12a3 3 0 1 0-3-3M2 13h17a3 3 0 1 1-3 3M2 17h8a2.3 2.3 0 1 1-2.3 2.3"
FLAG = "M6 22V3M6 4h14l-3.5 4.5L20 13H6z"
# Clockwise from the north.
ARROWS = {
    "north": "M12 21V3M6 9l6-6 6 6",
    "east": "M3 12h18M15 6l6 6-6 6",
    "south": "M12 3v18M6 15l6 6 6-6",
    "west": "M21 12H3M9 6l-6 6 6 6",
}
# By id. Any other terrain is known by its letter.
TERRAINS = drawings_in(__package__, "terrains")
