//! What the commands say.

spacepaper_core::messages! {
    error() "error" "erreur"
    warning() "warning" "avertissement"
    nothing_here() "  (none)" "  (rien)"
    cannot_print(cause) "the output cannot be written: {cause}" "la sortie ne peut pas être écrite : {cause}"
    cannot_read(cause) "the input cannot be read: {cause}" "l'entrée ne peut pas être lue : {cause}"
    line_too_long(limit) "a line of input is longer than {limit} bytes" "une ligne d'entrée dépasse {limit} octets"
    how_to_quit() "Ctrl-C again, Ctrl-D or `quit` leaves. The game is saved."
        "Ctrl-C de nouveau, Ctrl-D ou `quit` pour quitter. La partie est sauvegardée."
    options_after_command() "a game's options, such as --players and --seed, go after the command" "les options d'une partie, comme --players et --seed, se placent après la commande"
    player_count(game, allowed, asked) "{game} is for {allowed} players, not {asked}" "{game} se joue à {allowed} joueurs, pas à {asked}"
    bots_only() "a simulation has a bot in every seat" "une simulation a un robot à chaque place"

    save_failed(path, cause) "The game could not be saved in {path}: {cause}. Any earlier save there is whole; `save FILE` writes elsewhere."
        "La partie n'a pas pu être sauvegardée dans {path} : {cause}. Toute sauvegarde antérieure y reste entière ; `save FICHIER` écrit ailleurs."
    save_moved(old, new) "Another game has written to {old}, so this one is now kept in {new}"
        "Une autre partie a écrit dans {old} ; celle-ci est donc désormais gardée dans {new}"
    old_save_kept(old, new) "The game that was in {old} is now in {new}" "La partie qui était dans {old} est maintenant dans {new}"
    would_overwrite(path) "{path} is not a save, so it is left alone; name another file"
        "{path} n'est pas une sauvegarde et reste donc intact ; indiquez un autre fichier"
    nothing_to_resume() "no game has been saved yet" "aucune partie n'a encore été sauvegardée"
    save_has_its_rules() "a save carries its own rules, so --set does not apply; try `replay`"
        "une sauvegarde porte ses propres règles, donc --set ne s'applique pas ; essayez `replay`"
    replayed(answers, round) "Answers replayed: {answers}, up to round {round}." "Réponses rejouées : {answers}, jusqu'au tour {round}."

    id() "id" "id"
    extends() "extends" "étend"
    players() "players" "joueurs"
    a_reconstruction() "A reconstruction, not the published game." "Une reconstitution, pas le jeu publié."
    about() "about" "sujet"
    sections(sections) "Follow `rules` with a section, or a dotted path into one: {sections}"
        "Faites suivre `rules` d'une section, ou d'un chemin à points : {sections}"
    outcome() "outcome" "résultat"
    roll() "roll" "jet"
    odds() "odds" "chances"
    checked(errors, warnings) "errors: {errors}, warnings: {warnings}" "erreurs : {errors}, avertissements : {warnings}"
    tested(passed, failed) "{passed} passed, {failed} failed" "réussis : {passed}, échoués : {failed}"
    simulating(games) "Playing {games} games; Ctrl-C stops." "{games} parties en cours ; Ctrl-C arrête."
    stopped_early(played, games) "Stopped after {played} of {games} games." "Arrêt après {played} parties sur {games}."
    tested_with_changes(counts, changed) "{counts}, {changed} changed on purpose" "{counts}, changés exprès : {changed}"
    changed_on_purpose() "The base's scenarios that this changes on purpose:" "Scénarios de la base changés exprès :"
    changed_undeclared() "The base's scenarios that this changes; if you mean to, list them under `changes`:"
        "Scénarios de la base changés ; si c'est voulu, listez-les sous `changes` :"
    transcript_differs(line) "the transcript now reads `{line}` here; `--update` accepts it"
        "la transcription dit désormais `{line}` ici ; `--update` l'accepte"
    accepted(path) "Wrote {path}" "{path} écrit"
    on_old_board(count) "Scenarios played on the base's board, whose places they name: {count}. `simulate` tries the new one."
        "Scénarios joués sur le plateau de la base, dont ils nomment les lieux : {count}. `simulate` essaie le nouveau."
    all_covered() "Every entry, action and victory is exercised." "Chaque entrée, action et victoire est exercée."
    uncovered(paths) "No scenario exercises: {paths}" "Aucun scénario n'exerce : {paths}"
    no_difference() "The rules are the same." "Les règles sont identiques."
    position_has(count) "that position has {count} players" "cette position compte {count} joueurs"
    name_in_use() "it already exists; choose another name" "il existe déjà ; choisissez un autre nom"
    cannot_create(path, cause) "{path} cannot be written: {cause}" "{path} ne peut pas être écrit : {cause}"
    created(file, scenarios, rules) "Edit {file} and {scenarios}, then:\n  spacepaper check {rules}\n  spacepaper test {rules}\n  spacepaper play {rules}"
        "Modifiez {file} et {scenarios}, puis :\n  spacepaper check {rules}\n  spacepaper test {rules}\n  spacepaper play {rules}"
    simulated(games, seats, errors, unfinished) "Games: {games} ({seats}). Errors: {errors}. Unfinished: {unfinished}."
        "Parties : {games} ({seats}). Erreurs : {errors}. Inachevées : {unfinished}."
    lengths(rounds, decisions) "Mean rounds: {rounds}. Decisions: {decisions}." "Tours en moyenne : {rounds}. Décisions : {decisions}."
    mishap(fault, seats, seed) "{fault} (`play` shows it with --players {seats} --seed {seed})"
        "{fault} (`play` le montre avec --players {seats} --seed {seed})"
    ending() "ending" "fin"
    games() "games" "parties"
    won() "won" "gagnées"
}

/// Why a new file or folder could not be made.
pub fn not_created(path: &std::path::Path, error: &std::io::Error) -> spacepaper_core::Text {
    if error.kind() == std::io::ErrorKind::AlreadyExists {
        cannot_create(path.display(), name_in_use())
    } else {
        cannot_create(path.display(), error)
    }
}
