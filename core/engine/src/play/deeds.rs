//! Asking, rolling, drawing and logging, as scripts call for them.

use smallvec::SmallVec;

use super::{Ask, Event, Referee};
use crate::eval::{Cause, Host, Machine, Options, Outcome, Shape};
use crate::model::Val;
use crate::model::code::{Deed, Native};
use crate::model::names::Section;
use crate::model::tables::{PLAYER, Topic};
use crate::state::Audience;

impl Host for Referee<'_> {
    fn perform(&self, machine: &mut Machine, deed: Deed, args: &[Val]) -> Outcome<Val> {
        let done = |()| Val::NONE;
        match deed {
            Deed::Choose => {
                machine.options(args[2]).and_then(|it| self.choose(machine, args, it, &args[3..], false))
            }
            Deed::ChooseSecretly => self.choose_secretly(machine, args),
            Deed::Confirm => {
                let options = Options::List(machine.state.heap.list(&[Val::TRUE, Val::FALSE]));
                self.choose(machine, args, options, &args[2..], false)
            }
            Deed::Offer => self.open_window(machine, args[0], args[1]).map(Val::flag),
            Deed::Roll => self.roll(machine, args[0]),
            Deed::Pick => {
                machine.options(args[0]).and_then(|it| self.ask(machine, &Ask::of_chance(Topic::Pick, it)))
            }
            Deed::Draw => self.draw(machine, args[0], None),
            Deed::DrawSecretly => {
                machine.audience(args[1]).and_then(|it| self.draw(machine, args[0], Some(it)))
            }
            Deed::Log => self.tell(machine, args, Audience::EVERYONE).map(done),
            Deed::LogTo => {
                machine.audience(args[0]).and_then(|it| self.tell(machine, &args[1..], it)).map(done)
            }
            Deed::Announce => self.announce(machine, args),
            Deed::Change => self.decide(machine, args[0]).map(done),
            Deed::Cancel => self.decide(machine, Val::NONE).map(done),
            Deed::EndTurn => machine.end_turn().map(done),
            Deed::StartAt if !self.is_editing.get() => machine.fail(Cause::OnlyInEdits),
            Deed::StartAt => {
                let (round, phase) = (machine.integer(args[0])?, machine.index_in(Section::Phases, args[1])?);
                machine.start_at(round, phase).map(done)
            }
        }
    }
}

impl Referee<'_> {
    /// Asks a player one of the ruleset's `questions`. `args` start with the player and the question's id.
    fn choose(
        &self,
        machine: &mut Machine,
        args: &[Val],
        options: Options,
        own: &[Val],
        is_secret: bool,
    ) -> Outcome<Val> {
        let question = machine.index_in(Section::Questions, args[1])?;
        machine.count_arguments(args[1], machine.model.questions[question], own.len())?;
        let player = machine.thing(args[0], PLAYER)?;
        let scope: SmallVec<[Val; 8]> = [player].into_iter().chain(own.iter().copied()).collect();
        let seat = machine.state.seat_of(player.index());
        self.ask(machine, &Ask { seat, topic: Topic::Declared(question), options, scope: &scope, is_secret })
    }

    fn choose_secretly(&self, machine: &mut Machine, args: &[Val]) -> Outcome<Val> {
        let options = machine.options(args[2])?;
        let (choice, list) =
            (self.choose(machine, args, options, &args[3..], true)?, machine.list_of(options));
        machine.state.stored += machine.weigh(list)?;
        let among: Vec<Val> =
            (0..list.index()).map(|at| machine.open(machine.state.heap.cell(list, at))).collect();
        let (choice, audience, among) =
            (machine.open(choice), machine.audience(args[0])?, machine.state.heap.list(&among));
        Ok(machine.state.add_secret(choice, audience, Val::NONE, among))
    }

    /// Lets a player take one of the named actions, and tells whether they did.
    fn open_window(&self, machine: &mut Machine, player: Val, ids: Val) -> Outcome<bool> {
        let ids = machine.one_or_more(ids);
        let actions =
            (0..ids.index()).map(|at| machine.index_in(Section::Actions, machine.state.heap.cell(ids, at)));
        let (actions, player) =
            (actions.collect::<Outcome<SmallVec<[usize; 8]>>>()?, machine.thing(player, PLAYER)?);
        self.offer(machine, player, &actions, true).map(|action| action.is_some())
    }

    fn roll(&self, machine: &mut Machine, what: Val) -> Outcome<Val> {
        let named = machine.model.names.find(Section::Tables, what);
        let table = match (named, machine.dice(what)) {
            (Some(table), _) => table,
            (None, Some(dice)) => {
                return self.ask(machine, &Ask::of_chance(Topic::Roll { table: None }, Options::Dice(dice)));
            }
            _ if what.head() == Val::table(0).head() => what.offset(),
            _ if what.is_word() => return machine.fail(Cause::Unknown(Section::Tables, what)),
            _ => return machine.fail(Cause::Expected(Shape::Roll, what)),
        };
        let rows = &machine.model.tables[table];
        let total =
            self.ask(machine, &Ask::of_chance(Topic::Roll { table: Some(table) }, Options::Dice(rows.dice)))?;
        Ok(rows.results[(machine.integer(total)? - rows.dice.totals().start()) as usize])
    }

    /// Draws from the top layer; with an audience, the card is a secret of theirs.
    fn draw(&self, machine: &mut Machine, bag: Val, audience: Option<Audience>) -> Outcome<Val> {
        let (thing, slot) = machine.bag(bag)?;
        let Some(top) = machine.state.heap.cells(machine.state.field(thing, slot)).last().copied() else {
            return machine.fail(Cause::EmptyBag(bag));
        };
        let ask = Ask::of_chance(Topic::Draw { kind: thing.sort(), slot }, Options::List(top));
        let card = self.ask(machine, &Ask { is_secret: audience.is_some(), ..ask })?;
        let cards = machine.state.heap.list(&[card]);
        machine.restack(Native::TakeOut, bag, cards)?;
        Ok(audience.map_or(card, |audience| machine.state.add_secret(card, audience, bag, Val::EMPTY)))
    }

    #[inline]
    fn tell(&self, machine: &mut Machine, args: &[Val], audience: Audience) -> Outcome {
        let message = machine.message(args)?;
        self.log(machine, Event::Message(message), &args[1..], audience)
    }
}
