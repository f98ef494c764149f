"""Line drawings, as SVG paths in a square of 24."""

from workbench.engine.printables import drawings_in

# It stands upright, so that a facedown token can point at whoever placed it.
PINE = "M12 2l4 5.5h-2.2l4 5.2h-2.6l4.3 5.8h-15l4.3-5.8H6.2l4-5.2H8zM12 18.5V22"
HILLS = (
    "M1 19l6.5-9 3.2 4.4L15 7l8 12zM5.6 12.6l1.9 1.2 1.6-1.5M12.9 10.6l2.1 1.6 2.3-1.7"
    "M5 4.5a1.8 1.8 0 1 0 3.6 0a1.8 1.8 0 1 0-3.6 0"
)
# By id. Any other token is known by a monogram, and any other area shows the pine.
TOKENS, AREAS = drawings_in(__package__, "tokens"), drawings_in(__package__, "areas")
