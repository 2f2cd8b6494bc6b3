extends: spacepaper
board:
  lanes:
    rm252-t21m: !remove
