# The base's scenarios that this variant means to change.
# Its hundredth round now has a raid.
changes:
  - score_victory_goes_to_the_richest
