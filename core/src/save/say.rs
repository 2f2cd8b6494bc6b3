//! Messages about saves.

crate::messages! {
    truncated() "this save is truncated: its end is missing" "cette sauvegarde est tronquée : il en manque la fin"
    newer(format, known) "this save is in format {format}, newer than the format {known} that this version reads; update spacepaper"
        "cette sauvegarde est au format {format}, plus récent que le format {known} que lit cette version ; mettez spacepaper à jour"
    not_a_save() "this is not a save: it gives no `format` number" "ce n'est pas une sauvegarde : il n'y a pas de numéro de `format`"
    wrong_type(field) "the value of `{field}` is not of its type" "la valeur de `{field}` n'est pas de son type"
    cannot_carry_over(thing, cause) "the position does not fit the new rules, at `{thing}`: {cause}"
        "la position ne convient pas aux nouvelles règles, à `{thing}` : {cause}"
    damaged() "this part of the save is damaged" "cette partie de la sauvegarde est abîmée"
    would_be_lost(value) "`{value}` is not as it began, and the new rules have no place for it; `set` it back first"
        "`{value}` n'est plus comme au début, et les nouvelles règles n'ont pas de place pour lui ; remettez-le d'abord avec `set`"
    too_large(limit) "it has grown past the {limit} MB that a save may hold" "elle dépasse les {limit} Mo que peut contenir une sauvegarde"
}
