//! What a person is asked, and all else that they may do now.

use minijinja::{Value, context};
use serde_json::json;
use spacepaper_core::support::Word;
use spacepaper_core::{Choice, Game, Intent, Lang, Prompt, Question};

use super::holdings::Shown;
use crate::play::{PASS, Play};
use crate::table::scene::Scene;

/// More numbers than this are typed, and not listed.
const LISTED_NUMBERS: usize = 12;
const HINTED_NUMBERS: usize = 200;
const NEARLY_POSSIBLE: usize = 4;

pub fn turn(scene: &Scene, seat: usize, asking: Option<&Game>, shown: &Shown, lang: Lang) -> Value {
    let (play, pace, view) = (&scene.play, &scene.play.paces[seat], scene.view(Some(seat), lang));
    let prompt = asking.and_then(|game| game.view(Some(seat), lang).prompt());
    let is_menu = asking.and_then(Game::question).is_some_and(Question::is_menu);
    let menu = prompt.as_ref().filter(|_| is_menu).map_or(&[][..], |prompt| &prompt.choices);
    let is_off_menu = |action: &Choice| menu.iter().all(|choice| choice.id != action.id);
    let is_free = pace.rehearsal.is_none() && (is_menu || asking.is_none()) && play.game.ending().is_none();
    let ahead: Vec<_> = view.quiet_actions().into_iter().filter(|it| is_free && is_off_menu(it)).collect();
    let barred =
        view.actions().into_iter().filter(|it| is_off_menu(it) && ahead.iter().all(|own| own.id != it.id));
    let plain = |choice: &Choice| context! { id => choice.id, name => choice.name, hint => choice.hint };
    let is_due = play.asked() == Some(seat) && pace.rehearsal.is_none();
    let may_pass = is_due && play.game.question().is_some_and(Question::may_pass);
    context! {
        question => asking.zip(prompt.as_ref()).map(|(game, prompt)| question(scene, game, prompt, shown, lang)),
        quiet => menu.iter().filter(|choice| choice.quiet).map(plain).collect::<Value>(),
        ahead => ahead.iter().map(plain).collect::<Value>(),
        barred => barred.filter(|it| is_menu && !view.is_bygone(&it.id)).map(|action| plain(&action)).collect::<Value>(),
        nearly => (is_menu && is_due).then(|| view.nearly_possible().into_iter().take(NEARLY_POSSIBLE).collect::<Value>()),
        waiting => pace.waiting.iter().map(|intent| in_words(play, intent, lang)).collect::<Value>(),
        notices => pace.notices.iter().map(|notice| notice.word(lang)).collect::<Value>(),
        is_skipping => pace.skipping_since.is_some(),
        has_sealed => !pace.sealed.is_empty(),
        may_pass,
        may_skip => may_pass && play.game.round() > 0,
        may_back => !pace.sealed.is_empty() || play.is_half_chosen(seat) || play.before_last_choice(seat).is_some(),
        may_undo => play.history.has_input_of(seat) && play.proposal.is_none(),
    }
}

/// A menu with one action to consider shows that action's first choice in its place, and a click answers both.
fn question(scene: &Scene, game: &Game, own: &Prompt, shown: &Shown, lang: Lang) -> Value {
    let seat = game.question().and_then(Question::seat);
    let opened = Play::sole_action_opened(game).and_then(|opened| opened.view(seat, lang).prompt());
    let loud = own.choices.iter().filter(|choice| !choice.quiet);
    let action = opened.as_ref().and(loud.clone().next()).map(|action| &action.id);
    let (prompt, pass) =
        (opened.as_ref().unwrap_or(own), loud.filter(|it| opened.is_some() && it.id == PASS));
    let pile = shown.pile_with(&prompt.choices.iter().flat_map(|it| &it.path).collect::<Vec<_>>());
    let option = |choice: &Choice, action: Option<&String>| {
        let face =
            choice.path.as_ref().filter(|_| pile.is_none()).and_then(|path| scene.faces(lang).printed(path));
        context! {
            answer => json!(action.into_iter().chain([&choice.id]).collect::<Vec<_>>()).to_string(),
            id => choice.id, name => choice.name, hint => choice.hint, path => choice.path, place => choice.place,
            is_face_down => choice.id.starts_with('?'),
            is_pass => choice.id == PASS && action.is_none(),
            face,
        }
    };
    let is_typed = prompt.is_range && prompt.choices.len() > LISTED_NUMBERS;
    let listed = prompt
        .choices
        .iter()
        .filter(|choice| !is_typed && !choice.quiet)
        .map(|choice| option(choice, action));
    let hinted = prompt.choices.iter().filter(|choice| !choice.hint.is_empty()).take(HINTED_NUMBERS);
    context! {
        context => Some(&prompt.context).filter(|context| !prompt.ask.starts_with(*context)),
        ask => prompt.ask,
        is_secret => game.question().is_some_and(Question::is_secret),
        is_range => prompt.is_range,
        pile,
        options => listed.chain(pass.map(|pass| option(pass, None))).collect::<Value>(),
        amount => is_typed.then(|| context! {
            action,
            least => prompt.choices.first().map(|choice| &choice.id),
            most => prompt.choices.last().map(|choice| &choice.id),
            hints => hinted.map(|choice| (choice.id.clone(), choice.hint.clone())).collect::<Vec<_>>(),
        }),
    }
}

/// An action that waits for its phase, by the names of what was chosen.
fn in_words(play: &Play, intent: &Intent, lang: Lang) -> String {
    let (mut fork, mut names) = (play.rehearsal_of(intent.seat, &intent.words[0]), Vec::new());
    for word in &intent.words {
        let Some(game) = &mut fork else { return intent.words.join(" ") };
        let choices =
            game.view(Some(intent.seat), lang).prompt().map(|prompt| prompt.choices).unwrap_or_default();
        names.extend(
            choices
                .into_iter()
                .find(|choice| choice.id == *word && game.answer(word).is_ok())
                .map(|it| it.name),
        );
    }
    names.join(" › ")
}
