# yaml-language-server: $schema=schema.json
name: NAME
about: Une course jusqu'à l'arrivée, en marchant ou en tentant sa chance.
players: [2, 4]

params:
  finish: 20
  stride: 3
  die: d6

names:
  finish: arrivée
  stride: enjambée
  die: dé

kinds:
  player:
    fields:
      steps: {type: integer, name: pas}

phases:
  turn: {name: Course, each: player, turn: one_action}

actions:
  walk:
    name: Marcher
    text: Avancez de {params.stride} pas.
    hint: "{params.stride} pas"
    phase: turn
    do: advance(player, params.stride)
  run:
    name: Courir
    text: Lancez un {params.die}, et avancez d'autant de pas.
    hint: "{params.die} pas"
    phase: turn
    do: advance(player, roll(params.die))

victories:
  arrival:
    name: Arrivée
    text: faire {params.finish} pas avant les autres
    when: player.steps >= params.finish

status: "{player.steps} pas sur {params.finish}"

messages:
  advanced:
    args: [player, steps]
    fr: "{player} avance de {steps} pas."

script: |
  fn advance(player, steps) {
      player.steps += steps;
      log("advanced", player, steps);
  }
