# yaml-language-server: $schema=schema.json
name: NAME
extends: BASE

# State only what differs. `spacepaper rules BASE` prints all that there is to change.
params:
  PARAM: NEW   # was OLD
