"""From a pack's name to a validated pack: finding it, `extends` and `--set`."""
