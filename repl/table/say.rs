//! What the table says, other than in its page.

spacepaper_core::messages! {
    cannot_serve(cause) "the table cannot start: {cause}" "la table ne peut pas démarrer : {cause}"
    cannot_listen(address, cause) "cannot listen on {address}: {cause}" "impossible d'écouter sur {address} : {cause}"
    port_in_use(port) "port {port} is in use, perhaps by this very table; `--port` takes another, which changes the links"
        "le port {port} est occupé, peut-être par cette même table ; `--port` en prend un autre, ce qui change les liens"
    bad_url(url) "`{url}` is not an address such as https://games.example.org" "`{url}` n'est pas une adresse comme https://jeux.example.org"

    not_found() "This link leads to no table. Ask the host for yours." "Ce lien ne mène à aucune table. Demandez le vôtre à l'hôte."
    foreign() "This table does not answer to that name, nor to a page from another site. Behind a proxy, give `serve` its address with --url."
        "Cette table ne répond pas à ce nom, ni à une page d'un autre site. Derrière un mandataire, donnez son adresse à `serve` par --url."
    too_fast() "Too many requests are waiting on this link." "Trop de requêtes attendent sur ce lien."
    too_slow() "The request took too long to arrive." "La requête a mis trop de temps à arriver."
    malformed(cause) "The request is not understood: {cause}" "La requête n'est pas comprise : {cause}"
    only_watching() "This link only watches." "Ce lien ne permet que de regarder."
    not_yours() "That is not your question." "Cette question ne vous est pas posée."
    stale() "The game has moved on since that question." "La partie a avancé depuis cette question."
    no_such_option() "That is not an option." "Ce n'est pas une option."
    faulty_rule() "A rule is at fault, so nothing has changed. The host has been told." "Une règle est fautive : rien n'a changé. L'hôte en est averti."
    unsaved() "The game could not be saved, so nothing has changed. The host has been told."
        "La partie n'a pas pu être sauvegardée : rien n'a changé. L'hôte en est averti."
    note_pinned(player) "{player} has pinned a note." "{player} a épinglé une note."
}
