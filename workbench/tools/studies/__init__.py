"""What `compare`, `sweep`, `impact` and `tune` share: trials on the same deals, their folder and their write-up."""
