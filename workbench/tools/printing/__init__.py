"""Components and rules laid out on paper."""
