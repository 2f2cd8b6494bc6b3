name@13a2: Long règne
about@43ce: Une troisième année, plus rude, qui laisse le temps d'atteindre les systèmes lointains.
years.year_3.name@dbc8: Année 3
