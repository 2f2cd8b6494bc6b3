//! Several people at one keyboard. The screen is everyone's, until it is passed to one of them.

use spacepaper_core::{Game, LogLine, Question, View};

use super::{Session, narration, say};
use crate::console::{Curtain, Done, FAINT, seat_style};

/// Entries of the log that a private screen starts with, since it covers the shared one.
const RECALLED: usize = 12;

/// Who can see the screen.
#[derive(Default)]
pub enum Screen {
    #[default]
    Shared,
    /// The keyboard is on its way to the reader, who wants this.
    Passing(Wish),
    Private {
        seat: usize,
        _curtain: Curtain,
    },
}

#[derive(Clone, PartialEq, Eq)]
pub enum Wish {
    Question,
    Peek,
    Hint,
    /// With the words that followed it.
    Why(String),
}

impl Session {
    /// Whether the reader has the screen to themselves for now, so that what they type is secret too.
    pub fn is_private(&self) -> bool {
        matches!(self.screen, Screen::Private { seat, .. } if seat == self.reader)
    }

    pub(super) fn is_passing(&self) -> bool {
        matches!(self.screen, Screen::Passing(_))
    }

    /// The reader's view of a game, less what anyone else who can see the screen does not know.
    pub(super) fn view_of<'g>(&self, game: &'g Game) -> View<'g> {
        let view = game.view(Some(self.reader), self.console.lang);
        match self.play.people() {
            _ if self.is_private() || self.is_peeking() => view,
            _ if self.is_hosting() => view.in_public(),
            // Whoever watches bots play is none of them.
            people if people.is_empty() => view.watched_by(0..self.play.seats.len()),
            people => view.watched_by(people),
        }
    }

    /// The reader's own view, and the one that every person may see.
    fn both_views(&self) -> [View<'_>; 2] {
        let own = || self.listener().view(Some(self.reader), self.console.lang);
        [own(), own().watched_by(self.play.people())]
    }

    /// Whether the reader knows something that the screen is not showing.
    pub(super) fn has_secrets(&self) -> bool {
        let [_, shared] = self.both_views();
        !self.is_hosting() && !self.is_private() && shared.holds_back()
    }

    fn secret_news(&self, bookmark: usize) -> Vec<LogLine> {
        let [own, shared] = self.both_views().map(|view| view.log_since(bookmark));
        own.into_iter().filter(|line| !shared.contains(line)).collect()
    }

    fn needs_privacy(&self) -> bool {
        if self.is_hosting()
            || self.play.people().len() < 2
            || self.listener().question().and_then(Question::seat) != Some(self.reader)
        {
            return false;
        }
        let [own, shared] = self.both_views().map(|view| view.prompt());
        own != shared || !self.secret_news(self.confided[self.reader]).is_empty()
    }

    /// Gives the screen back to everyone, unless the same reader has more to see.
    pub(super) fn review_privacy(&mut self) {
        if !self.is_private() || !self.needs_privacy() {
            self.screen = Screen::Shared;
        }
    }

    /// Whether the question must wait until the keyboard has been passed on.
    pub(super) fn must_pass_keyboard(&self) -> bool {
        !self.is_private() && self.needs_privacy()
    }

    /// Piped input has nobody to wait for.
    pub(super) fn pass_keyboard(&mut self, wish: Wish) -> Done {
        self.screen = Screen::Passing(wish);
        self.console.raw("")?;
        let name = self.view().player_name(self.reader);
        self.console.line(seat_style(self.reader), say::pass_keyboard(name))?;
        if self.console.is_interactive() { Ok(()) } else { self.take_keyboard() }
    }

    pub(super) fn take_keyboard(&mut self) -> Done {
        let Screen::Passing(wish) = &self.screen else { return Ok(()) };
        let wish = wish.clone();
        let mut news = self.secret_news(if wish == Wish::Peek { 0 } else { self.confided[self.reader] });
        self.screen = Screen::Private { seat: self.reader, _curtain: self.console.curtain()? };
        let end = self.view().log_end();
        if self.console.is_interactive() {
            let recalled = self.view().log_since(end.saturating_sub(RECALLED));
            news.retain(|line| !recalled.contains(line));
            news.extend(recalled);
        }
        self.confided[self.reader] = end;
        self.console.line(FAINT, say::private_screen(self.view().player_name(self.reader)))?;
        narration::log(self.console, self.play.game.rules(), &news, &mut None)?;
        self.present()?;
        match wish {
            Wish::Hint => self.hint(),
            Wish::Why(words) => self.why(&words),
            Wish::Question | Wish::Peek => Ok(()),
        }
    }

    /// Shows the reader's secrets, or puts them away again.
    pub(super) fn peek(&mut self) -> Done {
        if self.play.people().len() < 2 {
            return Err(say::nobody_to_hide_from().into());
        }
        if !self.is_private() {
            return self.pass_keyboard(Wish::Peek);
        }
        self.screen = Screen::Shared;
        self.tell()?;
        self.present()
    }
}
