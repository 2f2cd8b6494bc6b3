# `spacepaper test` exécute ceux-ci, puis ceux de la base. Listez sous `changes` ceux que vous changez exprès.
changes: []

the_new_value_is_in_play:
  about: Remplacez ceci par une position qui montre votre règle à l'œuvre.
  steps:
    - expect: {params.PARAM: NEW}
