//! What is said of a game in play, at a terminal or in a browser.

use spacepaper_core::{Game, Lang, Ruleset, Text};
use spacepaper_lab::Seat;

spacepaper_core::messages! {
    too_late_to_back_out() "this action has already shown you something, or another player has answered; `undo anyway` goes back all the same"
        "cette action vous a déjà montré quelque chose, ou un autre joueur a répondu ; `annuler quand même` revient malgré tout en arrière"
    waited_in_vain(line, cause) "`{line}` could not be done: {cause}" "`{line}` n'a pas pu être fait : {cause}"
    sealed_in_vain() "Your sealed choice is no longer possible, so choose again." "Votre choix scellé n'est plus possible : choisissez de nouveau."
    cannot_pass() "this question needs an answer; `auto` lets the bot give it" "cette question demande une réponse ; `auto` la confie au robot"
    nothing_to_back_out_of() "no action is half chosen; `undo` takes a whole move back"
        "aucune action n'est à moitié choisie ; `annuler` annule un coup entier"
    nothing_to_undo() "there is nothing to undo" "il n'y a rien à annuler"
    nothing_to_redo() "there is nothing to redo" "il n'y a rien à refaire"
    a_bot(style) "bot ({style})" "robot ({style})"
    random() "random" "hasard"
    nobody_wins(victory, round) "The game ends in {round} with no winner: {victory}."
        "La partie s'achève sans vainqueur : {victory} ({round})."
    one_wins(winner, victory, round) "{winner} wins in {round}: {victory}." "{winner} gagne : {victory} ({round})."
    several_win(winners, victory, round) "{winners} win in {round}: {victory}." "{winners} gagnent : {victory} ({round})."
    edited_since() "the host has changed the position since that move" "l'hôte a modifié la position depuis ce coup"
    nothing_proposed() "nothing is proposed" "rien n'est proposé"
    declines(player) "{player} does not agree." "{player} n'est pas d'accord."
    took_back(player) "{player} takes a move back." "{player} reprend un coup."
    new_game() "A new game begins." "Une nouvelle partie commence."
    no_randomness(cause) "the system gives no random numbers: {cause}" "le système ne fournit pas de nombres aléatoires : {cause}"
}

pub fn name_of(game: &Game, seat: usize) -> Text {
    Text::with(|lang| game.view(None, lang).player_name(seat))
}

/// Ids are English, and so are shown in English alone.
pub fn bot(bot: &Seat, rules: &Ruleset) -> Text {
    Text::with(|lang| {
        let words = match bot {
            Seat::Styled(id) if lang != Lang::En => a_bot(rules.name(&format!("bots.{id}"))),
            Seat::Random => a_bot(random()),
            Seat::Outside(..) => a_bot("exec"),
            bot => a_bot(bot),
        };
        words.get(lang).to_owned()
    })
}

/// Who has won and how, if the game is over.
pub fn outcome(game: &Game, lang: Lang) -> Option<Text> {
    let (ending, view) = (game.ending()?, game.view(None, lang));
    let round = format!("{} {}", game.rules().name("phases.round").get(lang).to_lowercase(), game.round());
    let winners = Text::join(ending.winners.iter().map(|seat| view.player_name(*seat)), ", ");
    Some(match ending.winners.len() {
        0 => nobody_wins(view.victory()?, round),
        1 => one_wins(winners, view.victory()?, round),
        _ => several_win(winners, view.victory()?, round),
    })
}
