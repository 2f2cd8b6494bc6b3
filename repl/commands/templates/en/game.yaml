# yaml-language-server: $schema=schema.json
name: NAME
about: Race to the finish, on foot or on luck.
players: [2, 4]

params:
  finish: 20
  stride: 3
  die: d6

kinds:
  player:
    fields:
      steps: integer

phases:
  turn: {name: Turn, each: player, turn: one_action}

actions:
  walk:
    name: Walk
    text: Take {params.stride} steps.
    hint: "{params.stride} steps"
    phase: turn
    do: advance(player, params.stride)
  run:
    name: Run
    text: Roll a {params.die}, and take that many steps.
    hint: "{params.die} steps"
    phase: turn
    do: advance(player, roll(params.die))

victories:
  arrival:
    name: Arrival
    text: be the first to {params.finish} steps
    when: player.steps >= params.finish

status: "{player.steps} of {params.finish} steps"

messages:
  advanced:
    args: [player, steps]
    en: "{player} advances {steps:step/steps}."

script: |
  fn advance(player, steps) {
      player.steps += steps;
      log("advanced", player, steps);
  }
