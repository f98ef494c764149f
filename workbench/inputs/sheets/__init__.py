"""Names and numbers from CSV files and workbooks, joined by id to what a pack says in YAML."""
