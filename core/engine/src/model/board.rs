//! The board as a graph, and the shortest ways over it.

use std::sync::OnceLock;

use super::value::ThingId;

/// On a larger board, a table of all distances would take too much memory.
const MOST_TABULATED: usize = 4_000;
const UNREACHED: u16 = u16::MAX;

/// Places are the things that follow the game itself.
pub fn thing_of(place: usize) -> ThingId {
    place + 1
}

/// 1 is `a`, 27 is `aa`.
pub fn letters(number: usize) -> String {
    let last = char::from(b'a' + ((number - 1) % 26) as u8);
    if number > 26 { format!("{}{last}", letters((number - 1) / 26)) } else { last.into() }
}

#[derive(Default)]
pub struct Graph {
    neighbours: Vec<Vec<u16>>,
    /// From each place to every other, once it has been asked for.
    distances: Vec<OnceLock<Vec<u16>>>,
}

/// Places that are never entered, and those that are entered but not left, unless the route starts there.
pub const AVOIDED: u8 = 1;
pub const STOPS: u8 = 2;
const QUEUED: u8 = 4;
const REACHED: u8 = 8;
const FORKS: u8 = 16;

/// What a search of the board may and may not use.
#[derive(Default)]
pub struct Terrain {
    pub limit: Option<i64>,
    /// For each place, if any has one.
    pub marks: Vec<u8>,
    /// One-way links that cost nothing, in the order of their starts.
    pub shortcuts: Vec<(usize, usize)>,
}

impl Graph {
    pub fn new<'a>(neighbours: impl Iterator<Item = &'a [usize]>) -> Self {
        let narrow = |places: &[usize]| places.iter().map(|place| *place as u16).collect();
        let neighbours: Vec<Vec<u16>> = neighbours.map(narrow).collect();
        Graph { distances: neighbours.iter().map(|_| OnceLock::new()).collect(), neighbours }
    }

    pub fn size(&self) -> usize {
        self.neighbours.len()
    }

    pub fn is_tabulated(&self) -> bool {
        self.size() <= MOST_TABULATED
    }

    pub fn distance(&self, from: usize, to: usize) -> Option<u16> {
        let search = || {
            let mut costs = vec![UNREACHED; self.size()];
            self.search(&[from], Terrain::default(), |place, cost, _| costs[place] = cost);
            costs
        };
        let cost =
            if self.is_tabulated() { self.distances[from].get_or_init(search)[to] } else { search()[to] };
        (cost != UNREACHED).then_some(cost)
    }

    /// Tells `reach` of each place, nearest first, with its cost and the place before it: itself, for a start.
    #[inline(always)]
    pub fn search(&self, starts: &[usize], mut terrain: Terrain, mut reach: impl FnMut(usize, u16, usize)) {
        terrain.marks.resize(self.size(), 0);
        let marks = &mut terrain.marks[..];
        terrain.shortcuts.iter().for_each(|link| marks[link.0] |= FORKS);
        // The places that cost as much as this one lie in reverse, so that a shortcut's end comes next.
        let mut queues = vec![(0, 0); 2 * self.size() + 1 + starts.len() + terrain.shortcuts.len()];
        let (next_level, level) = queues.split_at_mut(self.size() + 1);
        level
            .iter_mut()
            .zip(starts.iter().rev())
            .for_each(|(own, start)| *own = (*start as u16, *start as u16));
        let (mut left, mut cost) = (starts.len(), 0);
        while left > 0 {
            let (goes_on, mut queued) = (terrain.limit.is_none_or(|limit| i64::from(cost) < limit), 0);
            while left > 0 {
                left -= 1;
                let (place, from) = level[left];
                let (here, barred) = (usize::from(place), if place == from { 0 } else { AVOIDED | STOPS });
                if marks[here] & (REACHED | barred & AVOIDED) != 0 {
                    continue;
                }
                marks[here] |= REACHED;
                reach(here, cost, from.into());
                if marks[here] & barred != 0 {
                    continue;
                }
                if marks[here] & FORKS != 0 {
                    let shortcuts =
                        &terrain.shortcuts[terrain.shortcuts.partition_point(|link| link.0 < here)..];
                    for link in shortcuts.iter().take_while(|link| link.0 == here) {
                        (level[left], left) = ((link.1 as u16, place), left + 1);
                    }
                }
                for there in if goes_on { &self.neighbours[here][..] } else { &[] } {
                    let mark = &mut marks[usize::from(*there)];
                    next_level[queued] = (*there, place);
                    queued += usize::from(*mark & (AVOIDED | QUEUED | REACHED) == 0);
                    *mark |= QUEUED;
                }
            }
            level.iter_mut().zip(next_level[..queued].iter().rev()).for_each(|(own, next)| *own = *next);
            (left, cost) = (queued, cost + 1);
        }
    }
}
