//! Distances and routes on the board.

use smallvec::SmallVec;

use super::{Cause, Machine, Outcome, Shape};
use crate::model::board::{AVOIDED, STOPS, Terrain, thing_of};
use crate::model::names::word;
use crate::model::packing::parcel;
use crate::model::tables::PLACE;
use crate::model::val::Parcel;
use crate::model::{Tag, Val};

/// A place's step is its cost, and above that the place before it.
const COST_BITS: usize = 16;

impl Machine<'_> {
    #[inline(always)]
    fn place(&mut self, value: Val) -> Outcome<usize> {
        self.thing(value, PLACE).map(|place| place.index() - thing_of(0))
    }

    #[inline(always)]
    fn each_place(&mut self, value: Val, mut take: impl FnMut(usize)) -> Outcome {
        let list = self.one_or_more(value);
        self.spend(list.index())?;
        (0..list.index()).try_for_each(|at| self.place(self.cell(list, at)).map(&mut take))
    }

    fn places(&mut self, value: Val) -> Outcome<SmallVec<[usize; 8]>> {
        let mut places = SmallVec::new();
        self.each_place(value, |place| places.push(place)).map(|()| places)
    }

    pub(super) fn distance(&mut self, from: Val, to: Val) -> Outcome<Val> {
        let (board, from, to) = (&self.model.board, self.place(from)?, self.place(to)?);
        self.spend(if board.is_tabulated() { 0 } else { 8 * board.size() })?;
        Ok(board.distance(from, to).map_or(Val::NONE, |cost| Val::small(cost.into())))
    }

    #[inline(never)]
    pub(super) fn routes(&mut self, from: Val, settings: Option<Val>) -> Outcome<Val> {
        let terrain = settings.map(|settings| self.terrain(settings)).transpose()?.unwrap_or_default();
        let starts = self.places(from)?;
        let mut key = route_key(&starts, &terrain);
        self.remembered(self.model.source_of_routes(), &mut key, |it, _| it.search_board(&starts, terrain))
    }

    #[inline(never)]
    fn search_board(&mut self, starts: &[usize], terrain: Terrain) -> Outcome<Val> {
        let board = &self.model.board;
        let (top, heap, things) = (self.state.heap.top(), &mut self.state.heap, &self.state.things);
        heap.cells.resize(top + board.size(), Val::NONE);
        board.search(starts, terrain, |place, cost, before| {
            heap.cells[top + place] = Val::count(before << COST_BITS | usize::from(cost));
            heap.cells.push(things[thing_of(place)]);
        });
        let routes = heap.close(parcel(Parcel::Routes), top);
        self.spend(board.size() + 8 * (routes.index() - board.size())).map(|()| routes)
    }

    fn terrain(&mut self, settings: Val) -> Outcome<Terrain> {
        let settings = self.open(settings);
        self.expect(settings.is(Tag::Record), Shape::Map, settings)?;
        let mut terrain = Terrain { marks: vec![0; self.model.board.size()], ..Terrain::default() };
        for at in (0..settings.index()).step_by(2) {
            let value = self.cell(settings, at + 1);
            match self.cell(settings, at) {
                word::LIMIT => terrain.limit = Some(self.integer(value)?),
                setting @ (word::AVOID | word::STOP_AT) => {
                    let mark = if setting == word::AVOID { AVOIDED } else { STOPS };
                    self.each_place(value, |place| terrain.marks[place] |= mark)?;
                }
                word::SHORTCUTS => {
                    let links = self.one_or_more(value);
                    let links = (0..links.index()).map(|at| self.link(self.cell(links, at)));
                    terrain.shortcuts = links.collect::<Outcome<_>>()?;
                    terrain.shortcuts.sort_by_key(|link| link.0);
                }
                unknown => return self.fail(Cause::UnknownSetting(unknown)),
            }
        }
        Ok(terrain)
    }

    fn link(&mut self, pair: Val) -> Outcome<(usize, usize)> {
        match self.places(pair)?[..] {
            [from, to] => Ok((from, to)),
            _ => self.fail(Cause::Expected(Shape::Link, pair)),
        }
    }

    /// The cost of a place, and the place before it.
    #[inline]
    fn step_to(&self, routes: Val, place: usize) -> Option<(usize, usize)> {
        let step = self.cell(routes, place).as_int()? as usize;
        Some((step % (1 << COST_BITS), step >> COST_BITS))
    }

    pub(super) fn cost_to(&mut self, routes: Val, place: Val) -> Outcome<Val> {
        let routes = self.open(routes);
        self.expect(routes.is_parcel(Parcel::Routes), Shape::Routes, routes)?;
        self.place(place)
            .map(|place| self.step_to(routes, place).map_or(Val::NONE, |(cost, _)| Val::count(cost)))
    }

    /// The places entered on the way, the last included.
    pub(super) fn path_to(&mut self, routes: Val, place: Val) -> Outcome<Val> {
        let routes = self.open(routes);
        self.expect(routes.is_parcel(Parcel::Routes), Shape::Routes, routes)?;
        let (mut here, top) = (self.place(place)?, self.state.heap.top());
        if self.step_to(routes, here).is_none() {
            return Ok(Val::NONE);
        }
        let (cells, things) = (&mut self.state.heap.cells, &self.state.things[thing_of(0)..]);
        while let before = (cells[routes.offset() + here].bits() >> 4 >> COST_BITS) as usize
            && before != here
        {
            cells.push(things[std::mem::replace(&mut here, before)]);
        }
        cells[top..].reverse();
        let path = self.state.heap.close(Tag::List as u16, top);
        self.spend(path.index()).map(|()| path)
    }

    /// Nearest first.
    pub(super) fn places_reached(&self, routes: Val) -> Val {
        routes.slice(self.model.board.size(), routes.index() - self.model.board.size())
    }
}

/// All that a search depends on, in few values. Most are asked for again after a change that left them the same.
fn route_key(starts: &[usize], terrain: &Terrain) -> SmallVec<[Val; 16]> {
    let limit = terrain.limit.map_or(Val::NONE, |limit| Val::small(limit.clamp(0, 1 << COST_BITS)));
    let mut key = SmallVec::from_slice(&[limit, Val::count(starts.len() << COST_BITS | terrain.marks.len())]);
    let places = |part: &[usize]| Val::count(part.iter().fold(0, |all, place| all << COST_BITS | place));
    starts.chunks(3).for_each(|part| key.push(places(part)));
    // Each mark has two bits, so four words of seven marks fit in one.
    for part in terrain.marks.chunks(28) {
        let mut marks = [0; 29];
        marks[..part.len()].copy_from_slice(part);
        let word = |at: usize| u64::from_le_bytes(std::array::from_fn(|byte| marks[7 * at + byte])) << 8 >> 8;
        key.push(Val::small((0..4).fold(0, |all, at| all << 2 | word(at)) as i64));
    }
    terrain.shortcuts.iter().for_each(|link| key.push(places(&[link.0, link.1])));
    key
}
