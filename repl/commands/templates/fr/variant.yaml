# yaml-language-server: $schema=schema.json
name: NAME
extends: BASE

# N'écrivez que ce qui change. `spacepaper rules BASE` affiche tout ce qui peut changer.
params:
  PARAM: NEW   # avant : OLD
