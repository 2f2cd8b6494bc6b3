//! Asking, rolling, drawing and logging, as scripts call for them.

use smallvec::SmallVec;

use super::{Ask, Event, Privacy, Referee};
use crate::eval::{Cause, Host, Machine, Options, Outcome, Shape};
use crate::model::code::Deed;
use crate::model::names::Section;
use crate::model::tables::{PLAYER, Topic};
use crate::model::{Dice, Tag, Val, stream_of};
use crate::state::{Audience, secret_slot};

impl Host for Referee<'_> {
    fn perform(&self, machine: &mut Machine, deed: Deed, args: &[Val]) -> Outcome<Val> {
        let start = machine.glimpses();
        let result = self.deed(machine, deed, args, start)?;
        // What a deed does is seen by all, so its result rests on none of its looks.
        machine.settle_glimpses(start);
        Ok(result)
    }
}

impl Referee<'_> {
    /// `start` marks the looks that were taken before it.
    #[inline(always)]
    fn deed(&self, machine: &mut Machine, deed: Deed, args: &[Val], start: usize) -> Outcome<Val> {
        let done = |()| Val::NONE;
        match deed {
            Deed::Choose => self.choose(machine, args, args[2], &args[3..], Privacy::Open),
            Deed::ChooseSecretly => self.choose(machine, args, args[2], &args[3..], Privacy::Secret),
            Deed::Confirm => {
                let options = machine.state.heap.list(&[Val::TRUE, Val::FALSE]);
                self.choose(machine, args, options, &args[2..], Privacy::Open)
            }
            Deed::Offer => self.open_window(machine, args[0], args[1]).map(Val::flag),
            Deed::Roll => self.roll(machine, args[0], start),
            Deed::Pick => self.pick(machine, args[0], start),
            Deed::Draw => self.draw(machine, args[0], None),
            Deed::DrawSecretly => {
                machine.audience(args[1]).and_then(|it| self.draw(machine, args[0], Some(it)))
            }
            Deed::Log | Deed::SoundLog => self.tell(machine, args, Audience::EVERYONE).map(done),
            Deed::LogTo => {
                machine.audience(args[0]).and_then(|it| self.tell(machine, &args[1..], it)).map(done)
            }
            Deed::Announce => self.announce(machine, args),
            Deed::Change => self.decide(machine, args[0]).map(done),
            Deed::Cancel => self.decide(machine, Val::NONE).map(done),
            Deed::EndTurn => machine.end_turn().map(done),
            Deed::TurnsLeft => machine.turns_left(),
            Deed::Reorder => machine.reorder(args[0]).map(done),
            Deed::StartAt if !self.is_editing.get() => machine.fail(Cause::OnlyInEdits),
            Deed::StartAt => {
                let (round, phase) = (machine.integer(args[0])?, machine.index_in(Section::Phases, args[1])?);
                machine.start_at(round, phase).map(done)
            }
        }
    }

    /// Asks a player one of the ruleset's `questions`. `args` start with the player and the question's id.
    #[inline(never)]
    fn choose(
        &self,
        machine: &mut Machine,
        args: &[Val],
        from: Val,
        own: &[Val],
        privacy: Privacy,
    ) -> Outcome<Val> {
        let question = machine.index_in(Section::Questions, args[1])?;
        machine.count_arguments(args[1], machine.model.questions[question], own.len())?;
        let player = machine.thing(args[0], PLAYER)?;
        let scope: SmallVec<[Val; 8]> = [player].into_iter().chain(own.iter().copied()).collect();
        let (seat, start) = (machine.state.seat_of(player.index()), machine.glimpses());
        let ask = Ask::new(seat, Topic::Declared(question), machine.options(player, from)?, &scope);
        let ask = ask.resting_on(machine.settle_glimpses(start), privacy);
        if privacy == Privacy::Open {
            self.ask(machine, &ask)
        } else {
            self.ask_secretly(machine, &ask, ask.chooser())
        }
    }

    #[inline(never)]
    fn ask_secretly(&self, machine: &mut Machine, ask: &Ask, audience: Audience) -> Outcome<Val> {
        let (choice, among) = (self.ask(machine, ask)?, machine.list_of(ask.options));
        machine.state.stored += machine.weigh(among)?;
        let is_open = ask.known_to == Audience::EVERYONE;
        let has_gaps = machine.state.heap.cells(among).iter().any(|option| machine.may_be_nothing(*option));
        // Options that rest on a secret are no guide to a stranger.
        let among = if is_open { among } else { Val::NONE };
        let slots = [(secret_slot::AMONG, among), (secret_slot::MAY_BE_NOTHING, Val::flag(has_gaps))];
        Ok(machine.state.add_secret(choice, audience, &slots))
    }

    /// Lets a player take one of the named actions, and tells whether they did.
    #[inline(never)]
    fn open_window(&self, machine: &mut Machine, player: Val, ids: Val) -> Outcome<bool> {
        let ids = machine.one_or_more(ids);
        let actions =
            (0..ids.index()).map(|at| machine.index_in(Section::Actions, machine.state.heap.cell(ids, at)));
        let (actions, player) =
            (actions.collect::<Outcome<SmallVec<[usize; 8]>>>()?, machine.thing(player, PLAYER)?);
        self.offer(machine, player, &actions, true).map(|action| action.is_some())
    }

    #[inline(never)]
    fn pick(&self, machine: &mut Machine, from: Val, start: usize) -> Outcome<Val> {
        let ask = Ask::new(None, Topic::Pick, machine.with_repeats(from)?, &[]);
        let known_to = machine.settle_glimpses(start);
        self.ask_chance(machine, ask, known_to)
    }

    /// Dice that rest on a secret are rolled in secret.
    #[inline(never)]
    fn roll(&self, machine: &mut Machine, what: Val, start: usize) -> Outcome<Val> {
        let what = machine.open(what);
        let known_to = machine.settle_glimpses(start);
        let table = match machine.model.names.find(Section::Tables, what) {
            Some(table) => table,
            None if let Some(dice) = machine.dice(what)? => {
                return self.throw(machine, &dice, None, known_to);
            }
            _ if what.head() == Val::table(0).head() => what.offset(),
            _ if what.is_word() => return machine.fail(Cause::Unknown(Section::Tables, what)),
            _ => return machine.fail(Cause::Expected(Shape::Roll, what)),
        };
        let rows = &machine.model.tables[table];
        let total = self.throw(machine, &rows.dice, Some(table), known_to)?;
        let outcome = rows.results[(machine.integer(total)? - rows.dice.span().start()) as usize];
        Ok(if total.is(Tag::Secret) { machine.derive_secret(outcome, &[total], false) } else { outcome })
    }

    #[inline(always)]
    fn throw(
        &self,
        machine: &mut Machine,
        dice: &Dice,
        table: Option<usize>,
        known_to: Audience,
    ) -> Outcome<Val> {
        let (first, last) = dice.span().into_inner();
        let mut options = Options::Range { first, count: (last - first + 1) as usize };
        if dice.has_gaps() {
            let totals: Vec<Val> = dice.totals().map(|total| machine.state.heap.integer(total)).collect();
            machine.spend(totals.len())?;
            options = Options::List(machine.state.heap.list(&totals));
        }
        let stream = table.map_or(dice.stream, |table| machine.model.tables[table].stream);
        let ask = Ask { dice: Some(dice), stream, ..Ask::new(None, Topic::Roll { table }, options, &[]) };
        self.ask_chance(machine, ask, known_to)
    }

    #[inline(always)]
    fn ask_chance(&self, machine: &mut Machine, ask: Ask, known_to: Audience) -> Outcome<Val> {
        match known_to {
            Audience::EVERYONE => self.ask(machine, &ask),
            _ => self.ask_secretly(machine, &ask.resting_on(known_to, Privacy::Secret), known_to),
        }
    }

    /// Draws from the top layer; with an audience, the card is a secret of theirs.
    #[inline(never)]
    fn draw(&self, machine: &mut Machine, bag: Val, audience: Option<Audience>) -> Outcome<Val> {
        let bag = machine.open(bag);
        let (thing, slot) = machine.bag(bag)?;
        let Some(top) = machine.state.heap.cells(machine.state.field(thing, slot)).last().copied() else {
            return machine.fail(Cause::EmptyBag(bag));
        };
        let scope = [bag];
        let ask = Ask::new(None, Topic::Draw { kind: thing.sort(), slot }, Options::List(top), &scope);
        let privacy = audience.map_or(Privacy::Open, |_| Privacy::Secret);
        let field = machine.model.names.name(machine.model.kinds[thing.sort()].fields[slot].id);
        let stream =
            stream_of([machine.state.id(machine.model, thing.index()), ".", field].map(str::as_bytes));
        let card = self.ask(machine, &Ask { privacy, stream, ..ask })?;
        machine.take_drawn(bag, card, audience)
    }

    #[inline(never)]
    fn tell(&self, machine: &mut Machine, args: &[Val], audience: Audience) -> Outcome {
        let message = machine.message(args)?;
        self.log(machine, Event::Message(message), &args[1..], audience)
    }
}
