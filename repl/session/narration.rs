//! What the person at the keyboard is told: the news, the status, the question and the result.

use spacepaper_core::{Choice, Game, Lang, LogLine, Prompt, Question, Ruleset, Text, View};

use super::privacy::Wish;
use super::{Session, say};
use crate::console::{Console, Done, FAINT, NOTICE, PLAIN, STRONG, seat_style};
use crate::drawing;
use crate::play::PASS;

/// A board no taller than this is drawn with every question.
const SMALL_BOARD: usize = 9;
/// A run of more numbers than this is given as a range, with no list.
const LISTED_NUMBERS: usize = 12;
/// The most actions that a menu lists as not yet possible.
const NEARLY_POSSIBLE: usize = 3;

/// Prints log lines, each round under its number. `round` is that of the last line printed.
pub fn log(console: Console, rules: &Ruleset, lines: &[LogLine], round: &mut Option<i64>) -> Done {
    for line in lines {
        if round.replace(line.round) != Some(line.round) && line.round > 0 {
            console
                .line(FAINT, format!("{} {}", rules.name("phases.round").get(console.lang), line.round))?;
        }
        console.line(if line.alert { NOTICE } else { PLAIN }, format!("  {}", line.text))?;
    }
    Ok(())
}

/// Prints who won and the scores that `view` knows, if the game is over.
pub fn result(console: Console, game: &Game, view: &View) -> Done {
    let Some(outcome) = crate::play::say::outcome(game, console.lang) else { return Ok(()) };
    console.raw("")?;
    console.line(STRONG, outcome)?;
    view.tie_break().map_or(Ok(()), |line| console.line(PLAIN, line))?;
    let sheet = view.score_sheet()?;
    if sheet.rows.is_empty() { Ok(()) } else { console.table(&sheet.header, &sheet.rows) }
}

impl Session {
    /// Tells what has happened since the last question.
    pub(super) fn tell(&mut self) -> Done {
        let (is_private, end) = (self.is_private(), self.view().log_end());
        // What is told in private is told again once the screen is everyone's.
        let bookmark = if is_private { &mut self.confided[self.reader] } else { &mut self.told.0 };
        let since = std::mem::replace(bookmark, end);
        let lines = if since == end { Vec::new() } else { self.view().log_since(since) };
        log(self.console, self.play.game.rules(), &lines, &mut self.told.1)
    }

    /// Shows the status and the question, or the result.
    pub(super) fn present(&mut self) -> Done {
        if self.must_pass_keyboard() {
            return self.pass_keyboard(Wish::Question);
        }
        let (console, view) = (self.console, self.view_of(self.listener()));
        let board = view
            .chart()
            .filter(|chart| chart.spots.len() <= SMALL_BOARD * SMALL_BOARD && chart.lanes.is_empty());
        let board = board
            .map(|chart| drawing::draw(&chart, console.width()))
            .filter(|lines| lines.len() <= SMALL_BOARD);
        let Some(prompt) = view.prompt() else {
            board.iter().flatten().try_for_each(|line| console.raw(line))?;
            result(console, &self.play.game, &view)?;
            if let Some(seat) =
                self.play.game.question().and_then(Question::seat).filter(|_| self.is_hosting())
            {
                let awaited =
                    Text::join(self.play.awaited().into_iter().map(|seat| self.name_of(seat)), ", ");
                return console.line(
                    seat_style(seat),
                    format!("{} · {}", view.moment(), say::waiting_for(awaited).get(console.lang)),
                );
            }
            let goes_on =
                self.play.game.ending().is_some() && self.play.game.has_legacy() && self.has_people();
            return if goes_on { console.line(NOTICE, say::campaign_goes_on()) } else { Ok(()) };
        };
        console.raw("")?;
        console.line(
            seat_style(self.reader),
            format!("{} · {}", self.view().moment(), view.player_name(self.reader)),
        )?;
        let status = view.status();
        if !status.is_empty() {
            console.line(PLAIN, status)?;
        }
        board.iter().flatten().try_for_each(|line| console.raw(line))?;
        let is_said = prompt.context.is_empty() || prompt.ask.starts_with(&prompt.context);
        console.line(
            STRONG,
            if is_said { prompt.ask.clone() } else { format!("{} › {}", prompt.context, prompt.ask) },
        )?;
        drop(view);
        self.list(&prompt)?;
        self.told.1 = Some(self.play.game.round());
        self.footnotes(&prompt)
    }

    fn list(&mut self, prompt: &Prompt) -> Done {
        let (console, is_numeric) =
            (self.console, self.listener().question().is_some_and(Question::is_numeric));
        if let (true, [first, .., last]) = (prompt.is_range, &prompt.choices[..])
            && (prompt.choices.len() > LISTED_NUMBERS || first.hint.is_empty())
        {
            return console.line(PLAIN, say::type_a_number(&first.id, &last.id));
        }
        let choices = self.numbered(prompt.choices.iter().cloned().chain(self.outer_pass()).collect());
        let digits = choices.last().map_or(0, |(last, _)| last.to_string().len());
        let number = |number: &usize| if is_numeric { String::new() } else { format!("{number:>digits$}") };
        if choices.iter().all(|(_, choice)| choice.hint.is_empty()) {
            let widest = choices.iter().map(|(_, choice)| choice.name.chars().count()).max().unwrap_or(0);
            let cells: Vec<String> =
                choices.iter().map(|(own, choice)| format!("{}  {}", number(own), choice.name)).collect();
            let columns = (console.width() / (widest + 8)).max(1);
            return console.table(&[], &cells.chunks(columns).map(<[String]>::to_vec).collect::<Vec<_>>());
        }
        let row =
            |(own, choice): &(usize, Choice)| vec![number(own), choice.name.clone(), choice.hint.clone()];
        console.table(&[], &choices.iter().map(row).collect::<Vec<_>>())
    }

    /// The `pass` of a menu whose one action was opened for the person.
    fn outer_pass(&self) -> Option<Choice> {
        self.play.game.action_start().filter(|_| !self.play.is_half_chosen(self.reader))?;
        self.play
            .menu()?
            .view(Some(self.reader), self.console.lang)
            .prompt()?
            .choices
            .pop()
            .filter(|last| last.id == PASS)
    }

    fn footnotes(&self, prompt: &Prompt) -> Done {
        let is_menu = self.listener().question().is_some_and(Question::is_menu);
        let quiet = self.view().quiet_actions().into_iter();
        let others =
            quiet.filter(|action| !is_menu || prompt.choices.iter().all(|choice| choice.id != action.id));
        // Ids are shorter to type, but they are English.
        let word = |action: Choice| {
            if self.console.lang == Lang::En { action.id } else { action.name.to_lowercase() }
        };
        let others: Vec<String> = others.map(word).collect();
        if self.play.is_half_chosen(self.reader) || self.play.before_last_choice(self.reader).is_some() {
            return self.console.line(FAINT, say::how_to_back_out());
        }
        let menu = self.play.menu();
        for reason in menu.iter().flat_map(|menu| self.view_of(menu).nearly_possible()).take(NEARLY_POSSIBLE)
        {
            self.console.line(FAINT, say::not_yet(reason))?;
        }
        if !others.is_empty() {
            self.console.line(FAINT, say::also(others.join(", ")))?;
        }
        let waiting = self.waiting_lines();
        if waiting.is_empty() { Ok(()) } else { self.console.line(FAINT, say::waiting(waiting.join("; "))) }
    }
}

/// What `--json` says of a game.
pub fn summary(game: &Game) -> serde_json::Value {
    let winners: Vec<usize> =
        game.ending().into_iter().flat_map(|ending| &ending.winners).map(|seat| seat + 1).collect();
    serde_json::json!({
        "round": game.round(),
        "answers": game.answers().len(),
        "ending": game.ending().map(|ending| &*ending.victory),
        "winners": winners,
    })
}
