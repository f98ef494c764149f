"""The kinds of chart that sections share. They take plain text, and give Plotly's JSON."""
