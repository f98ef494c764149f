"""The one game behind the contract that plays every game written in YAML."""
