params:
  x_entry: 6
  x_exit: 3

kinds:
  game:
    fields:
      x_is_open: {type: flag, name: {en: Sector X is open, fr: le Secteur X est ouvert}}
    derived:
      sector_x: board.places.find(|sector| sector.zone == "x")
      x_planet: game.planets.find(|planet| planet.token.is_for_x)
      x_contacts: game.seats.sum(|player| player.contacts.count(|alien| alien.zone == "x"))
  player:
    fields:
      must_leave_x: {type: flag, name: {en: must leave Sector X, fr: doit quitter le Secteur X}}
    derived:
      is_in_x: player.sector == game.sector_x

stats:
  x_exit_price:
    name: {en: price of leaving Sector X, fr: prix de sortie du Secteur X}
    of: player
    base: params.x_exit   # ruling 33: whatever the ship draws

actions:
  enter_x:
    name: {en: Enter Sector X, fr: Entrer dans le Secteur X}
    text:
      en: >-
        If it is open and holds no ship, pay {params.x_entry:card/cards} from any sector. If planet X has no alien,
        deal it one face down.
      fr: >-
        S'il est ouvert et sans vaisseau, payez {params.x_entry:carte/cartes} depuis n'importe quel secteur. Si la
        planète X n'a pas d'Extrasolaire, tirez-en un face cachée.
    hint: {en: "{params.x_entry:card/cards}", fr: "{params.x_entry:carte/cartes}"}
    phase: turn
    requires:
      open: game.x_is_open
      affordable: player.hand >= params.x_entry
      vacant: game.sector_x.ships.is_empty()
    do: enter_x(player)
  leave_x:
    name: {en: Leave Sector X, fr: Quitter le Secteur X}
    text:
      en: >-
        Pay {params.x_exit:card/cards}, and land at the base. After a contact there, you must do so on your
        next turn, and may buy only with the cards to spare; if you draw too few, buy a thruster instead.
      fr: >-
        Payez {params.x_exit:carte/cartes}, et posez-vous à la base. Après un contact sur place, vous le devez
        au tour suivant, et n'achetez qu'avec le surplus ; si vous piochez trop peu, achetez un propulseur à
        la place.
    hint: {en: "{player.x_exit_price:card/cards}, to the base", fr: "{player.x_exit_price:carte/cartes}, vers la base"}
    phase: turn
    compulsory: player.must_leave_x   # ruling 28
    requires:
      inside: player.is_in_x
      may_land: player.may_land
      affordable: player.hand >= player.x_exit_price
    do: leave_x(player)

messages:
  x_opened: {args: [player], en: "{player} opens Sector X for everyone.", fr: "{player} ouvre le Secteur X pour tous."}

invariants:
  one_ship_in_sector_x: game.sector_x.ships.len() <= 1 && (game.x_is_open || !player.is_in_x)
