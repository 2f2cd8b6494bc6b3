params:
  x_entry: 6
  x_exit: 3

kinds:
  game:
    fields:
      x_is_open: {type: flag, name: Sector X is open}
    derived:
      sector_x: board.places.find(|sector| sector.zone == "x")
      x_planet: game.planets.find(|planet| planet.token.is_for_x)
      x_contacts: game.seats.sum(|player| player.contacts.count(|alien| alien.zone == "x"))
  player:
    fields:
      must_leave_x: {type: flag, name: must leave Sector X}
    derived:
      is_in_x: player.sector == game.sector_x

stats:
  x_exit_price:
    name: price of leaving Sector X
    of: player
    base: params.x_exit   # ruling 33: whatever the ship draws

actions:
  enter_x:
    name: Enter Sector X
    text: >-
      If it is open and holds no ship, pay {params.x_entry:card/cards} from any sector. If planet X has no
      alien, deal it one face down.
    hint: "{params.x_entry:card/cards}"
    phase: turn
    requires:
      open: {when: game.x_is_open, refusal: it is shut until an Exploration card opens it}
      affordable: player.hand >= params.x_entry
      vacant: {when: game.sector_x.ships.is_empty(), refusal: it already holds a ship}
    do: enter_x(player)
  leave_x:
    name: Leave Sector X
    text: >-
      Pay {params.x_exit:card/cards}, and land at the base. After a contact there, you must do so on your next
      turn, and may buy only with the cards to spare; if you draw too few, buy a thruster instead.
    hint: "{player.x_exit_price:card/cards}, to the base"
    phase: turn
    compulsory: player.must_leave_x   # ruling 28
    requires:
      inside: {when: player.is_in_x, refusal: you are not in Sector X}
      may_land: {when: player.may_land, refusal: you must have begun this turn in space}
      affordable: player.hand >= player.x_exit_price
    do: leave_x(player)

invariants:
  one_ship_in_sector_x: game.sector_x.ships.len() <= 1 && (game.x_is_open || !player.is_in_x)
