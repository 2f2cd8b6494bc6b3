name: {en: "VII Legio: Dry Dock", fr: "VII Legio : cale sèche"}
about:
  en: The base brings a damaged ship back up to its class's starting values, for free.
  fr: La base ramène gratuitement un vaisseau endommagé à la dotation de sa classe.
extends: vii-legio

on:
  docked:
    when: "!(player.ship >= player.class.start)"
    do: |
      log("repaired", player, max(player.class.start - player.ship, 0));
      player.ship = max(player.ship, player.class.start);

messages:
  repaired: {args: [player, parts], en: "The base gives {player} back {parts}.", fr: "La base rend à {player} : {parts}."}
