# The two exo-technologies.
params:
  device_experience: 1

kinds:
  player:
    fields:
      devices: {type: list of devices, held: true, name: exo-technologies}
      turns_to_miss: integer
    derived:
      equipment: fittings.filter(|fitting| fitting.is_equipment && player.ship[fitting] > 0)

catalogues:
  devices: {}

devices:
  holodeck:
    name: Holodeck
    effects:
      wildcards: {add: 1, when: alien.is_sapiens, text: with Sapiens}
  nanoprobes:
    name: Nanoprobes
    effects:
      wildcards: {add: 1, when: "!alien.is_sapiens", text: with non-Sapiens}

questions:
  fit_device:
    args: [device]
    ask: Fit {device}, for one piece of equipment and your next turn?
  give_up:
    ask: Which equipment do you give up?
    hint: '{text("fitting_hint", player, option)}'

invariants:
  within_the_devices_limit: player.devices.len() <= player.class.most_devices
