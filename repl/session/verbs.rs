//! What the REPL's own words do.

use std::path::{Path, PathBuf};

use spacepaper_core::View;

use super::privacy::Wish;
use super::vocabulary::Verb;
use super::{Session, Then, narration, say};
use crate::cli::{IN_PLAY, language};
use crate::console::{Done, FAINT, PLAIN, STRONG};
use crate::play::{Play, saved};
use crate::store::Slot;

/// Lines that a bare `log` shows.
const LOG_LINES: usize = 20;

impl Session {
    pub(super) fn obey(&mut self, verb: Verb, rest: &str) -> Done<Then> {
        if matches!(verb, Verb::Auto | Verb::Next) {
            self.play.paces[self.reader].rehearsal = None;
        }
        match verb {
            Verb::Quit => return Ok(Then::Quit),
            Verb::Load | Verb::Command("play" | "resume") if self.is_hosting() => {
                Err(say::not_at_a_table().into())
            }
            Verb::Again if self.is_hosting() => {
                self.play.start_again().map(|()| self.autosave()).map_err(Into::into)
            }
            Verb::Again => self.switch_to(self.play.again()?),
            Verb::Link => self.link(rest),
            Verb::Seat => self.seat(rest),
            Verb::Peek if self.is_hosting() => self.peek_at(rest),
            Verb::Auto => self.auto(rest),
            Verb::Back => self.back(),
            Verb::Eval => self.eval(rest),
            Verb::Record => self.record(rest),
            Verb::Reload => self.reload(rest),
            Verb::Set => self.set(rest),
            Verb::Help => self.help(rest),
            Verb::Hint => self.hint_from(rest),
            Verb::Load => self.load(rest),
            Verb::Log => self.log(rest),
            Verb::Map => self.map(rest),
            Verb::Next if rest.is_empty() => self.next(),
            Verb::Next => Err(say::takes_nothing("next").into()),
            Verb::Peek => self.peek(),
            Verb::Redo => self.redo(),
            Verb::Save => self.save(rest),
            Verb::Show => self.show(rest),
            Verb::Undo => self.undo(rest),
            Verb::Why => self.why(rest),
            Verb::OnRules(command) => self.command(&[command, IN_PLAY], rest),
            Verb::Command(command) => self.command(&[command], rest),
        }
        .map(|()| Then::Continue)
    }

    fn show(&self, what: &str) -> Done {
        let view = self.view();
        let own_page = spacepaper_core::Source::Seat(self.reader).to_string();
        let name = if what.is_empty() {
            view.page_ids().into_iter().next().unwrap_or(own_page)
        } else {
            what.into()
        };
        let page = view.page(&name)?;
        self.console.page(&page)?;
        if self.has_secrets()
            && self.play.game.view(Some(self.reader), self.console.lang).page(&name) != Ok(page)
        {
            self.console.line(FAINT, say::how_to_peek())?;
        }
        Ok(())
    }

    /// An answer that rests on the reader's secrets is given to them alone.
    pub(super) fn why(&mut self, line: &str) -> Done {
        let words: Vec<&str> = line.split_whitespace().collect();
        let action = if let ["not" | "pas", action @ ..] = &words[..] { Some(action) } else { None };
        let explain = |view: View| action.map_or_else(|| view.why(&words), |action| view.why_not(action));
        let page = explain(self.view());
        if self.has_secrets() && page != explain(self.play.game.view(Some(self.reader), self.console.lang)) {
            return self.pass_keyboard(Wish::Why(line.to_owned()));
        }
        match page? {
            page if page.rows.is_empty() && action.is_some() => {
                self.console.line(PLAIN, say::nothing_prevents(&page.title))
            }
            page if action.is_some() => {
                self.console.line(STRONG, &page.title)?;
                let lines =
                    page.rows.iter().flat_map(|row| [(PLAIN, "  ", &row[0]), (FAINT, "    ", &row[1])]);
                let mut lines = lines.filter(|(.., words)| !words.is_empty());
                lines.try_for_each(|(style, indent, words)| {
                    self.console.line(style, format!("{indent}{words}"))
                })
            }
            page => self.console.page(&page),
        }
    }

    fn map(&self, options: &str) -> Done {
        let svg = options
            .strip_prefix("--svg")
            .map(|file| file.trim_start_matches([' ', '=']))
            .filter(|file| !file.is_empty());
        if svg.is_none() && !options.is_empty() {
            return Err(say::map_usage().into());
        }
        crate::drawing::show(
            self.console.for_command(self.console.lang, false),
            self.play.game.rules(),
            &self.view(),
            svg.map(path_of).as_deref(),
        )
    }

    fn log(&self, count: &str) -> Done {
        let count = match count {
            "" => LOG_LINES,
            "all" | "tout" => usize::MAX,
            number => {
                number.parse().ok().filter(|count| *count > 0).ok_or_else(|| say::needs_a_number("log"))?
            }
        };
        let lines = self.view().log_since(0);
        narration::log(
            self.console,
            self.play.game.rules(),
            &lines[lines.len().saturating_sub(count)..],
            &mut None,
        )
    }

    fn save(&mut self, file: &str) -> Done {
        if !file.is_empty() && !self.play.slot().is_at(&path_of(file)) {
            return self.save_copy(&path_of(file));
        }
        self.autosave();
        self.play
            .path()
            .filter(|_| !self.unsaved)
            .map_or(Ok(()), |path| self.console.line(PLAIN, say::saved(path.display())))
    }

    /// It may replace a copy that this game made, and moves any other save aside.
    fn save_copy(&mut self, path: &Path) -> Done {
        let mut copy = match self.copies.iter().position(|copy| copy.is_at(path)) {
            Some(earlier) => self.copies.swap_remove(earlier),
            None => Slot::claim(path)?,
        };
        copy.claim_again()?;
        copy.write(&self.play.save_text())?.inspect(|notice| self.console.aside(notice));
        self.copies.push(copy);
        self.console.line(PLAIN, say::saved(path.display()))
    }

    /// The loaded game goes on in a new file, so that the one named stays as it was saved.
    fn load(&mut self, file: &str) -> Done {
        if file.is_empty() {
            return Err(say::needs_a_file("load").into());
        }
        let (loaded, notices) = saved::open(&path_of(file), Slot::fresh)?;
        notices.iter().for_each(|notice| self.console.aside(notice));
        self.switch_to(loaded)
    }

    fn switch_to(&mut self, other: Play) -> Done {
        if let Some(path) = self.play.path().filter(|_| self.play.game.ending().is_none()) {
            self.console.line(STRONG, say::game_left(path.display()))?;
        }
        self.screen = super::Screen::Shared;
        *self = Session::new(other, self.console, self.commands);
        self.begin()
    }

    fn command(&mut self, start: &[&str], rest: &str) -> Done {
        let mut words = spacepaper_lab::split_words(rest).ok_or_else(say::open_quote)?;
        if let (["replay"], true, Some(path)) =
            (start, words.first().is_none_or(|word| word.starts_with('-')), self.play.path())
        {
            words.insert(0, path.display().to_string());
        }
        if start == ["play"] && words.is_empty() && self.play.game.ending().is_none() {
            return Err(say::play_what().into());
        }
        if start == ["play"] && words.first().is_none_or(|word| word.starts_with('-')) {
            words.insert(0, IN_PLAY.to_owned());
        }
        let arguments =
            ["spacepaper"].iter().chain(start).map(Into::into).chain(words.into_iter().map(Into::into));
        let (cli, lang) = match language::parse(&arguments.collect::<Vec<_>>(), self.console.lang) {
            Ok(parsed) => parsed,
            Err(reply) => return self.console.line(PLAIN, reply.text),
        };
        let console = self.console.for_command(lang, cli.json);
        if let Some(hosting) = &mut self.hosting {
            hosting.errand = Some((cli, console));
            return Ok(());
        }
        let rules = self.play.game.rules().clone();
        (self.commands)(cli, Some(&rules), console)?.map_or(Ok(()), |play| self.switch_to(play))
    }
}

/// No shell has read this path, so quotes and `~` are still in it.
pub(super) fn path_of(file: &str) -> PathBuf {
    let path = Path::new(file.trim_matches(['"', '\'']));
    path.strip_prefix("~")
        .ok()
        .zip(std::env::home_dir())
        .map_or_else(|| path.to_owned(), |(rest, home)| home.join(rest))
}
