"""One folder for each thing that a designer can do, with its own flow, analysis and page."""
