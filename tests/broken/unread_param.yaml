extends: spacepaper
params:
  round_limit: 40
  tech_cots: 10
