name: Flee
about: The loser of a combat may pay to escape to their nearest planet.
extends: spacepaper

params:
  escape_price: 5

on:
  ship_beaten:
    when: ship.owner.gold >= params.escape_price
    do: |
      if confirm(ship.owner, "flee", ship, victor) {
          escape(ship, point);
          cancel();
      }

script: |
  fn escape(ship, point) {
      ship.owner.gold -= params.escape_price;
      log(`${ship.owner} pays ${params.escape_price} gold to save ${ship}.`);
      retreat(ship, point);
  }

questions:
  flee:
    args: [ship, victor]
    ask: Your {ship} is beaten by {victor}. Pay {params.escape_price} gold to escape?

bots:
  steward:
    rates:
      flee: option == (player.gold - params.escape_price >= bot.reserve)
