# A card that wins the game, if it is kept until the right moment.
extends: spacepaper
events:
  tenfold:
    name: Tenfold
    text: multiplies your gold by 10
    play: player.gold *= 10
