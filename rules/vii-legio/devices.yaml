# The two exo-technologies.
params:
  device_experience: 1

kinds:
  player:
    fields:
      devices: {type: list of devices, held: true, name: exo-technologies}
      turns_to_miss: {type: integer, name: {en: turns to miss, fr: tours à passer}}
    derived:
      equipment: fittings.filter(|fitting| fitting.is_equipment && player.ship[fitting] > 0)

catalogues:
  devices: {}

devices:
  holodeck:
    name: Holodeck
    effects:
      wildcards: {add: 1, when: alien.is_sapiens, text: {en: with Sapiens, fr: face aux Sapiens}}
  nanoprobes:
    name: {en: Nanoprobes, fr: Nanosondes}
    effects:
      wildcards: {add: 1, when: "!alien.is_sapiens", text: {en: with non-Sapiens, fr: face aux non-Sapiens}}

questions:
  fit_device:
    args: [device]
    ask:
      en: "Fit {device}, for one piece of equipment and your next turn?"
      fr: "Installer {device}, contre un équipement et votre prochain tour ?"
  give_up:
    ask: {en: Which equipment do you give up?, fr: À quel équipement renoncez-vous ?}
    hint: "{text(\"fitting_hint\", player, option)}"

messages:
  fitted: {args: [player, device], en: "{player} fits {device}.", fr: "{player} installe {device}."}
  sat_out: {args: [player], en: "{player} spends the turn refitting.", fr: "{player} passe son tour en travaux."}

invariants:
  within_the_devices_limit: player.devices.len() <= player.class.most_devices
