# The advanced game, to compare changed rules with.
format: 1
extends: [buckleforest/advanced, buckleforest-rules]
name: Battle for Buckleforest, advanced, rules written out
