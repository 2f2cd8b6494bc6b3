//! The engine's own words in views.

crate::messages! {
    player(seat) "Player {seat}" "Joueur {seat}"
    yes() "yes" "oui"
    no() "no" "non"
    pass() "Pass" "Passer"
    victories() "Victories" "Victoires"
    action_taken(player, action) "{player}: {action}" "{player} : {action}"
    take_back() "Play was taken back past a roll or a reveal." "La partie est revenue en deçà d'un jet ou d'une révélation."
    which_action() "What do you do?" "Que faites-vous ?"
    which_parameter(action, parameter) "{action}: which {parameter}?" "{action} : {parameter} ?"
    roll(dice) "Roll for {dice}" "Lancez pour {dice}"
    draw(bag) "Draw from {bag}" "Piochez dans {bag}"
    nothing_to_show(name) "there is no `{name}` to show" "il n'y a pas de `{name}` à montrer"
    no_such_stat(name) "there is no stat `{name}`" "il n'y a pas de valeur `{name}`"
    whose_stat(stat, kind) "name the {kind} after `{stat}`" "précisez après `{stat}` : {kind}"
    detail(subject, detail) "{subject}: {detail}" "{subject} : {detail}"
    base() "base" "base"
    reading(thing, stat, value) "from {thing}: {stat} {value}" "d'après {thing} : {stat} {value}"
}
