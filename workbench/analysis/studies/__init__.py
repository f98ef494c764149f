"""What studies show: pure functions of the games that their trials played."""
