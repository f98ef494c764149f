"""From a pack's name to one tree: finding it, `extends` and `--set`."""
