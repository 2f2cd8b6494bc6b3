name: Long Reign
about: A third and harsher year, which gives time to reach the distant systems.
extends: microspace-empire

years:
  year_3: {name: Year 3, set_aside: 3, home_is_safe: false}

events:
  minor_revolt: {force: {year_3: 3}}
  major_revolt: {force: {year_3: 4}}
  small_invasion: {force: {year_3: 3}}
  large_invasion: {force: {year_3: 4}}
