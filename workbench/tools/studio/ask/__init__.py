"""Playtests and studies, asked for with forms."""
