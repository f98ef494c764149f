"""The pieces, charts and templates that pages share."""
