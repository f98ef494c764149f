# The change whose intervals calibration.py checks.
extends: buckleforest/advanced
tokens:
  truce: {count: 6}
