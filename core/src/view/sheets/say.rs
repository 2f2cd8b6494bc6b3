//! The engine's own words on sheets.

crate::messages! {
    odds() "odds" "chances"
    level() "level" "niveau"
    phase() "phase" "phase"
    times_in(times, period) "{times}× a {period}" "{times}× par {period}"
    any_time() "At any time" "À tout moment"
    always() "Always" "En permanence"
    each_round(round) "Each {round}" "À chaque {round}"
    endings() "How it ends" "Fin de la partie"
    players() "Players" "Joueurs"
    what_changes() "What changes" "Ce qui change"
    is_new() "new" "nouveau"
    is_removed() "taken out" "retiré"
    redrawn() "use the new board" "utilisez le nouveau plateau"
    unworded(names) "Also changed, in ways that this table may not show: {names}."
        "Changent aussi, sans que ce tableau le montre forcément : {names}."
    some_procedures() "some procedures" "certaines procédures"
    bad_copies(copies, limit) "a card has 0 to {limit} copies, not {copies}" "une carte a de 0 à {limit} exemplaires, et non {copies}"
    too_much_to_print(limit) "with this, the sheets hold more than {limit} cards, panels and rows"
        "avec ceci, les feuilles comptent plus de {limit} cartes, encadrés et lignes"
    not_a_variant(name) "{name} is a game of its own, and changes no other" "{name} est un jeu à part entière, et n'en modifie aucun autre"
}
