name@a34b: Partie rapide
about@9244: Moins de tours ; recherche, construction, voyages et colonisation vont plus vite.
names.research_pace@8f5c: rythme de la recherche
names.building_pace@f630: rythme de la construction
names.travel_pace@d437: rythme des voyages
names.settling_bonus@43ee: adaptabilité en plus
