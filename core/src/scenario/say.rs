//! Messages about scenarios.

crate::messages! {
    checks_nothing() "a scenario needs an `expect` or a `refuse`" "un scénario demande un `expect` ou un `refuse`"
    unknown_goal(word) "`{word}` is not a phase, `round N`, `question` or `end`" "`{word}` n'est ni une phase, ni `round N`, `question` ou `end`"
    unexpected(expression, expected, actual) "`{expression}` is {actual}, not {expected}" "`{expression}` vaut {actual}, et non {expected}"
    accepted(line) "`{line}` is allowed, but should be refused" "`{line}` est permis, mais devrait être refusé"
    refused() "(refused)" "(refusé)"
    never_offered(seat, line) "{seat} is not offered `{line}` in this round or the next" "`{line}` n'est proposé à {seat} ni à ce tour ni au suivant"
    not_reached(line, cause) "on the way to `{line}`: {cause}" "avant d'arriver à `{line}` : {cause}"
    unanswered(seat, question, options) "{seat} must first answer `{question}` ({options})" "{seat} doit d'abord répondre à `{question}` ({options})"
    no_dice(question) "no die is left for `{question}`; add it to `dice`, or give a `seed`"
        "il ne reste aucun dé pour `{question}` ; ajoutez-le à `dice`, ou donnez une `seed`"
    not_a_roll(die, table, low, high) "`{die}` is neither a roll from {low} to {high} nor a named outcome of `{table}`"
        "`{die}` n'est ni un jet de {low} à {high} ni un résultat nommé de `{table}`"
    dice_left(dice) "these dice were never rolled: {dice}" "ces dés n'ont jamais servi : {dice}"
    no_such_scenario(id) "there is no scenario `{id}`" "il n'y a pas de scénario `{id}`"
    rules_changed_midway() "the rules changed during this game, and its moves no longer lead here; `save FILE` keeps the position, for `--from FILE`"
        "les règles ont changé en cours de partie, et ses coups ne mènent plus ici ; `save FICHIER` garde la position, pour `--from FICHIER`"
    game_over() "the game is already over" "la partie est déjà finie"
}
