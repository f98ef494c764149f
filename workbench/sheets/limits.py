"""How large a sheet may be. Each limit is far above any real design, and keeps time and memory bounded."""

MOST_ROWS = 5_000
MOST_COLUMNS = 200
MOST_COMPONENTS = 500
LONGEST_NAME = 100
LONGEST_CELL = 10_000
LAST_HEADER_ROW = 50  # counting only rows with something in them

MOST_WORKBOOK_BYTES = 100_000_000  # pictures are never unpacked, so they count only here
MOST_UNPACKED_BYTES = 10_000_000
MOST_WORKBOOK_PARTS = 5_000
MOST_WORKBOOK_CELLS = 2_000_000  # in the used rectangles of all sheets together
MOST_SHEETS = 100
