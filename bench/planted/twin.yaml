# Nothing is wrong here.
extends: spacepaper
leaders:
  twin: {like: financier, name: Twin}
