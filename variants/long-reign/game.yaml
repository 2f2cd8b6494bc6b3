name: {en: Long Reign, fr: Long règne}
about:
  en: A third and harsher year, which gives time to reach the distant systems.
  fr: Une troisième année, plus rude, qui laisse le temps d'atteindre les systèmes lointains.
extends: microspace-empire

years:
  year_3: {name: {en: Year 3, fr: Année 3}, set_aside: 3, home_is_safe: false}

events:
  minor_revolt: {force: {year_3: 3}}
  major_revolt: {force: {year_3: 4}}
  small_invasion: {force: {year_3: 3}}
  large_invasion: {force: {year_3: 4}}
