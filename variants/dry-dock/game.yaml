name: Dry Dock
about: The base brings a damaged ship back up to its class's starting values, for free.
extends: vii-legio

on:
  docked:
    text: >-
      On each return to the base, even a forced one, any fitting below your class's start goes back up to it,
      for free and with no Trade. You keep whatever is above it.
    when: "!(player.ship >= player.class.start)"
    do: |
      let parts = max(player.class.start - player.ship, 0);
      player.ship += parts;
      log(`The base gives ${player} back ${parts}.`);
