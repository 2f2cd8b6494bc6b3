//! `report` on games that people played.

use std::path::{Path, PathBuf};

use serde_json::{Value as Json, json};
use spacepaper_core::support::Word;
use spacepaper_core::{Answer, Lang, Page, Save, Text};
use spacepaper_lab::{Report, Row, Seat, Tally};

use super::present;
use crate::console::{Console, Done};
use crate::{play, say};

struct Playtest {
    file: String,
    save: Save,
}

pub fn report(console: Console, files: &[PathBuf], html: Option<&Path>) -> Done {
    let mut games: Vec<Playtest> = Vec::new();
    for path in files {
        let test = Playtest { file: path.display().to_string(), save: Save::open(path)? };
        test.check_against(&games)?;
        games.push(test);
    }
    let mut tally = Tally::default();
    let finished = games.iter().filter(|test| test.save.game.ending().is_some());
    finished.for_each(|test| tally.add(&Row::of_game(&test.save.game, &test.players())));
    let rules = games[games.len() - 1].save.game.rules();
    (tally.planned, tally.rules) = (tally.games, rules.sources().name().into());
    let mut document = tally.to_json();
    document["notes"] = games.iter().flat_map(|test| test.notes(console.lang)).collect();
    document["still_going"] =
        games.iter().filter(|it| it.save.game.ending().is_none()).map(|it| &*it.file).collect();
    let pages: Vec<_> = [list(&games, console.lang), notes(&document["notes"], console.lang)]
        .into_iter()
        .filter(|it| !it.rows.is_empty())
        .collect();
    present(console, &Report::of(&tally, Some(rules), console.lang).with_playtests(&pages), document, html)
}

impl Playtest {
    /// Figures that mix games, or count one twice, would mislead.
    fn check_against(&self, others: &[Playtest]) -> Result<(), Text> {
        let base = |test: &Playtest| test.save.game.rules().title().clone();
        let (game, is_another_game) = (&self.save.game, |other: &&Playtest| base(other) != base(self));
        let is_copy = |other: &&Playtest| {
            (other.save.game.seed(), other.save.game.answers()) == (game.seed(), game.answers())
        };
        match (others.iter().find(is_another_game), others.iter().find(is_copy)) {
            (Some(other), _) => {
                Err(say::saves_of_two_games(&other.file, base(other), &self.file, base(self)))
            }
            (_, Some(other)) => Err(say::same_game_twice(&other.file, &self.file)),
            _ => Ok(()),
        }
    }

    /// A person goes by their name, and a bot by its kind.
    fn players(&self) -> Vec<String> {
        let Save { game, seats, .. } = &self.save;
        let player = |seat: usize| match seats.get(seat) {
            Some(bot) if *bot != Seat::Person.saved() => bot.clone(),
            _ => game.name_in(seat).map_or_else(|| Seat::Person.saved(), str::to_owned),
        };
        (0..game.players()).map(player).collect()
    }

    fn notes(&self, lang: Lang) -> impl Iterator<Item = Json> {
        self.save.game.notes().iter().zip(1..).map(move |(note, number)| {
            let player = self.save.game.view(None, lang).player_name(note.seat);
            json!({"from": format!("{}#{number}", self.file), "seat": note.seat + 1, "player": player, "round": note.round, "text": note.text})
        })
    }
}

/// Each game, with whatever sets it apart from a plain game under the last one's rules.
fn list(games: &[Playtest], lang: Lang) -> Page {
    let latest = games[games.len() - 1].save.game.rules();
    let row = |Playtest { file, save: Save { game, .. } }: &Playtest| {
        let remarks = [
            (!game.rules().diff(latest).is_empty()).then(say::under_other_rules),
            game.has_changed_rules().then(say::rules_changed_in_play),
            game.answers().iter().any(Answer::is_by_hand).then(say::edited_in_play),
        ];
        let outcome = play::say::outcome(game, lang).unwrap_or_else(|| say::not_counted(game.round()));
        vec![
            file.clone(),
            Text::join([outcome].into_iter().chain(remarks.into_iter().flatten()), " ").word(lang),
        ]
    };
    Page::new(say::games_played().word(lang), Vec::new(), games.iter().map(row).collect())
}

fn notes(notes: &Json, lang: Lang) -> Page {
    let cell = |value: &Json| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let row = |note: &Json| ["from", "round", "player", "text"].map(|key| cell(&note[key])).into();
    let header =
        [Text::same("play --from"), say::round(), say::by(), say::note()].map(|title| title.word(lang));
    Page::new(
        say::notes().word(lang),
        header.into(),
        notes.as_array().into_iter().flatten().map(row).collect(),
    )
}
