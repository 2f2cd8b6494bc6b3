//! Messages about saves.

crate::messages! {
    truncated() "this save is truncated: its end is missing" "cette sauvegarde est tronquée : il en manque la fin"
    newer(format, known) "this save is in format {format}, newer than the format {known} that this version reads; update spacepaper"
        "cette sauvegarde est au format {format}, plus récent que le format {known} que lit cette version ; mettez spacepaper à jour"
    not_a_save() "this is not a save: it gives no `format` number" "ce n'est pas une sauvegarde : il n'y a pas de numéro de `format`"
    damaged() "this part of the save is damaged" "cette partie de la sauvegarde est abîmée"
}
