name: {en: Dry Dock, fr: Cale sèche}
about:
  en: The base brings a damaged ship back up to its class's starting values, for free.
  fr: La base ramène gratuitement un vaisseau endommagé à la dotation de sa classe.
extends: vii-legio

on:
  docked:
    text:
      en: >-
        On each return to the base, even a forced one, any fitting below your class's start goes back up to it, for
        free and with no Trade. You keep whatever is above it.
      fr: >-
        À chaque retour à la base, même forcé, tout élément sous la dotation de votre classe y remonte, gratuitement
        et sans gain de Négoce. Vous gardez ce qui la dépasse.
    when: "!(player.ship >= player.class.start)"
    do: |
      log("repaired", player, max(player.class.start - player.ship, 0));
      player.ship = max(player.ship, player.class.start);

messages:
  repaired: {args: [player, parts], en: "The base gives {player} back {parts}.", fr: "La base rend à {player} : {parts}."}
