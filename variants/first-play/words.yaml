# What `print`, `diff` and the menu say of these rules.
effects:
  rising_prices:
    text: "{params.tech_cost} science for each level already held in that technology"

actions:
  research:
    text: >-
      you may take one level that you can afford, and must if none is too dear. It uses up all your science.
    choose:
      technology:
        hint: ["needs {player.research_cost(technology)} science", "{research_hint(player, technology)}"]

on:
  planet_reached:
    text: a planet's size is not rolled when it is revealed, but when a ship enters its orbit or it is settled

sizes:
  unknown:
    text: only an estimate, until the size is rolled
