# `spacepaper test` runs these, then the base's own. List under `changes` those that you mean to change.
changes: []

the_new_value_is_in_play:
  about: Replace this with a position that shows your rule at work.
  steps:
    - expect: {params.PARAM: NEW}
