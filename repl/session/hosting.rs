//! The terminal of a table's host. It shows what everyone knows, and the table is told whatever it does.

use std::sync::Arc;

use spacepaper_core::support::{fold, nearest, suggest};
use spacepaper_core::{Question, Text};
use spacepaper_lab::Seat;

use super::invitations::Invitations;
use super::{Session, Then, say};
use crate::cli::Cli;
use crate::console::{Console, Done, FAINT, Failure, PLAIN, STRONG};
use crate::play::{self, Shared};

pub struct Hosting {
    table: Arc<Shared>,
    invitations: Invitations,
    /// The seat whose secrets the host has asked for.
    peeking: Option<usize>,
    pub(super) has_changed: bool,
    /// A command of the command line. It may take minutes, so it runs once the table is free again.
    pub(super) errand: Option<(Cli, Console)>,
}

impl Session {
    #[must_use]
    pub fn hosting(self, table: Arc<Shared>, invitations: Invitations) -> Self {
        let hosting = Hosting { table, invitations, peeking: None, has_changed: false, errand: None };
        Session { hosting: Some(hosting), ..self }
    }

    pub fn is_hosting(&self) -> bool {
        self.hosting.is_some()
    }

    pub(super) fn open_table(&mut self) -> Done {
        let Some(hosting) = &self.hosting else { return Ok(()) };
        if hosting.invitations.is_remote {
            self.console.aside(&say::open_to_others());
        }
        if self.console.json {
            return self.console.line_of_json(&hosting.invitations.to_json(&self.play));
        }
        self.console.line(STRONG, self.play.game.rules().title())?;
        self.link("")?;
        self.console.line(FAINT, say::hosting())
    }

    /// Takes the game as the table now has it.
    pub(super) fn catch_up(&mut self) {
        let Some(hosting) = &self.hosting else { return };
        self.play = play::Play::clone(&hosting.table.now());
        let asked = self.play.game.question().and_then(Question::seat);
        self.reader = hosting.peeking.or(asked).unwrap_or(self.reader);
        self.told.0 = self.told.0.min(self.play.log_end());
    }

    /// Nobody else can move from when the line is read until what it does is saved.
    pub(super) fn interpret_as_host(&mut self, line: &str) -> Done<Then> {
        let Some(table) = self.hosting.as_ref().map(|it| it.table.clone()) else { return Ok(Then::Quit) };
        let (mut then, mut has_changed) = (Then::Continue, false);
        self.catch_up();
        self.tell()?;
        table.change(|play| {
            self.catch_up();
            self.hosting.iter_mut().for_each(|hosting| hosting.has_changed = false);
            then = self.interpret(line)?;
            has_changed = self.hosting.as_ref().is_some_and(|hosting| hosting.has_changed);
            play.clone_from(&self.play);
            (play.halted, play.proposal) = (false, None);
            Ok::<_, Failure>(has_changed)
        })?;
        self.catch_up();
        if let Some((cli, console)) = self.hosting.as_mut().and_then(|hosting| hosting.errand.take()) {
            (self.commands)(cli, Some(self.play.game.rules()), console)?;
        } else if has_changed {
            self.tell()?;
            self.present()?;
        }
        Ok(then)
    }

    pub(super) fn tell_table(&mut self, remark: Text) {
        if let Some(hosting) = &mut self.hosting {
            hosting.has_changed = true;
            self.play.game.remark(remark);
        }
    }

    pub(super) fn is_peeking(&self) -> bool {
        self.hosting.as_ref().is_some_and(|hosting| hosting.peeking.is_some())
    }

    /// Whether the question is one that the host may not see, so that even a refusal could tell its options.
    pub(super) fn is_kept_from_host(&self) -> bool {
        self.hosting.is_some() && self.play.game.question().is_some() && self.view().prompt().is_none()
    }

    pub(super) fn kept_from_host(&self, word: &str) -> Text {
        let player = self.name_of(self.play.game.question().and_then(Question::seat).unwrap_or(0));
        match nearest(word, self.first_words()) {
            Some(near) => suggest(say::not_understood(word), word, [near]),
            None if word.is_empty() => say::peek_first(player),
            None => say::no_command_at_table(word, player),
        }
    }

    /// A bot's advice rests on all that its player knows.
    pub(super) fn check_host_may_see(&self) -> Done {
        let is_kept = self.is_kept_from_host() || self.hosting.is_some() && self.view().holds_back();
        if is_kept { Err(self.kept_from_host("").into()) } else { Ok(()) }
    }

    /// The seat that `words` give by its number, its id or its player's name.
    fn seat_named(&self, words: &str) -> Result<usize, Text> {
        let names: Vec<_> = (0..self.play.seats.len()).map(|seat| self.name_of(seat)).collect();
        let number =
            words.trim_start_matches('p').parse::<usize>().ok().filter(|it| (1..=names.len()).contains(it));
        let is_it = |name: &Text| {
            name.get(self.console.lang) == words
                || !fold(words).is_empty() && fold(name.get(self.console.lang)) == fold(words)
        };
        let found = number.map(|number| number - 1).or_else(|| names.iter().position(is_it));
        found.ok_or_else(|| say::which_player(Text::join(&names, ", ")))
    }

    /// With no player, looks away again.
    pub(super) fn peek_at(&mut self, player: &str) -> Done {
        let seat = if player.is_empty() && self.is_peeking() { None } else { Some(self.seat_named(player)?) };
        let before = self.hosting.as_mut().and_then(|hosting| std::mem::replace(&mut hosting.peeking, seat));
        let remarks = [
            before.map(|it| say::host_looks_away(self.name_of(it))),
            seat.map(|it| say::host_peeks(self.name_of(it))),
        ];
        for remark in remarks.into_iter().flatten() {
            self.console.line(PLAIN, &remark)?;
            self.tell_table(remark);
        }
        Ok(())
    }

    pub(super) fn seat(&mut self, words: &str) -> Done {
        let (player, bot) = words.rsplit_once(' ').ok_or_else(say::seat_usage)?;
        let (seat, bot) = (self.seat_named(player.trim())?, Seat::parse(bot, self.play.game.rules())?);
        let remark = match bot {
            Seat::Person => say::person_takes_seat(self.name_of(seat)),
            _ => say::bot_takes_seat(play::say::bot(&bot, self.play.game.rules()), self.name_of(seat)),
        };
        self.play.seat(seat, bot);
        self.console.line(PLAIN, &remark)?;
        self.tell_table(remark);
        match &self.hosting {
            Some(hosting) if self.play.seats[seat] == Seat::Person => {
                hosting.invitations.show(self.console, &self.play, Some(seat))?
            }
            Some(_) => {}
            None => self.play.teach(self.console.lang)?,
        }
        self.proceed()
    }

    /// Lists the links or, given whose, replaces one.
    pub(super) fn link(&mut self, whose: &str) -> Done {
        let invitations = self.hosting.as_ref().ok_or_else(say::only_at_a_table)?.invitations.clone();
        if whose.is_empty() {
            let mut guests = self.play.people().into_iter().map(Some).chain([None]);
            return guests.try_for_each(|seat| invitations.show(self.console, &self.play, seat));
        }
        let seat = if fold(whose).starts_with("spectat") { None } else { Some(self.seat_named(whose)?) };
        if let Some(links) = &mut self.play.links {
            *seat.map_or(&mut links.spectator, |seat| &mut links.seats[seat]) = play::new_key()?;
        }
        self.tell_table(say::new_link(seat.map_or_else(say::spectators, |seat| self.name_of(seat))));
        invitations.show(self.console, &self.play, seat)
    }
}
