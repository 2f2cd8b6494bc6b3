//! The game at one moment, and what each guest is sent of it. All of that comes from the guest's own `View`.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, OnceLock};

use serde_json::{Value as Json, json};
use spacepaper_core::{Game, Lang, Manner, Question, Source, View};
use subtle::ConstantTimeEq;
use tokio::sync::{OnceCell, Semaphore};

use super::Guest;
use super::page::{self, Boards, Faces, Parts};
use crate::play::{Motion, Play, Proposal};

/// Each thread that lays a page out keeps the memory that it took.
static LAYING_OUT: Semaphore = Semaphore::const_new(2);

pub struct Scene {
    pub play: Arc<Play>,
    /// In each language. They last as long as the rules.
    faces: Arc<[OnceLock<Faces>; 2]>,
    boards: Arc<[Boards; 2]>,
    /// For the spectators, then each seat, in each language.
    pages: Vec<[OnceCell<Option<Arc<Parts>>>; 2]>,
    awaited: OnceLock<Vec<usize>>,
}

impl Scene {
    pub fn after(earlier: Option<&Scene>, play: Arc<Play>) -> Scene {
        let earlier = earlier.filter(|earlier| Arc::ptr_eq(earlier.play.game.rules(), play.game.rules()));
        Scene {
            faces: earlier.map(|earlier| earlier.faces.clone()).unwrap_or_default(),
            boards: earlier.map(|earlier| earlier.boards.clone()).unwrap_or_default(),
            pages: (0..=play.seats.len()).map(|_| Default::default()).collect(),
            awaited: OnceLock::new(),
            play,
        }
    }

    /// Whose link has this key.
    pub fn guest(&self, key: &str) -> Option<Guest> {
        let links = self.play.links.as_ref()?;
        let mut keys = links
            .seats
            .iter()
            .enumerate()
            .map(|(seat, key)| (Some(seat), key))
            .chain([(None, &links.spectator)]);
        keys.find(|(_, own)| own.as_bytes().ct_eq(key.as_bytes()).into()).map(|(guest, _)| guest)
    }

    /// A spectator looks over the shoulder of whoever is asked, and sees none of their secrets.
    pub fn view(&self, guest: Guest, lang: Lang) -> View<'_> {
        let game = &self.play.game;
        match guest {
            Some(_) => game.view(guest, lang),
            None => game.view(game.question().and_then(Question::seat).or(Some(0)), lang).in_public(),
        }
    }

    pub fn faces(&self, lang: Lang) -> &Faces {
        self.faces[usize::from(lang == Lang::Fr)].get_or_init(|| Faces::of(self.play.game.rules(), lang))
    }

    pub fn boards(&self, lang: Lang) -> &Boards {
        &self.boards[usize::from(lang == Lang::Fr)]
    }

    pub fn awaited(&self) -> &[usize] {
        self.awaited.get_or_init(|| self.play.awaited())
    }

    /// It is laid out once, however many are watching.
    pub async fn page(self: &Arc<Self>, guest: Guest, lang: Lang) -> Option<Arc<Parts>> {
        let scene = self.clone();
        let lay_out = || async move {
            let _room = LAYING_OUT.acquire().await;
            tokio::task::spawn_blocking(move || page::parts(&scene, guest, lang).into()).await.ok()
        };
        self.pages[guest.map_or(0, |seat| seat + 1)][usize::from(lang == Lang::Fr)]
            .get_or_init(lay_out)
            .await
            .clone()
    }

    /// What a program is told.
    pub fn state(&self, guest: Guest) -> Json {
        let (play, game) = (&self.play, &self.play.game);
        let (asking, told) =
            (guest.and_then(|seat| play.asking(seat)), guest.map_or(0, |seat| play.paces[seat].moved_at));
        let mut state = spacepaper_lab::briefing(game, guest, asking.as_deref(), told);
        let from_one = |seats: &[usize]| seats.iter().map(|seat| seat + 1).collect::<Json>();
        state["ticket"] = json!(ticket(play, guest, asking.as_deref()));
        state["waiting"] = from_one(self.awaited());
        state["ending"] = json!(game.ending().map(|ending| &*ending.victory));
        state["winners"] = from_one(game.ending().map_or(&[], |ending| &ending.winners));
        state
    }
}

/// Stands for the question that a guest has before them. It is made of nothing but what they know, since a count of
/// the game's answers could tell a secret, and so it outlasts a restart and the others' unseen choices.
pub fn ticket(play: &Play, guest: Guest, asking: Option<&Game>) -> String {
    let (game, mut hasher) = (asking.unwrap_or(&play.game), DefaultHasher::new());
    let own = game.answers().iter().filter(|it| match it.source {
        Source::Chance => !play.bots.dice && it.manner == Manner::Chosen,
        source => {
            Some(source) == guest.map(Source::Seat) && matches!(it.manner, Manner::Chosen | Manner::Secret)
        }
    });
    (own.count(), game.round(), play.game.remarks().len()).hash(&mut hasher);
    asking.map(|game| (game.question().map(Question::id), game.options())).hash(&mut hasher);
    format!("p{}-{:016x}", guest.map_or(0, |seat| seat + 1), hasher.finish())
}

/// A vote names what it is on, in case another proposal has just taken its place.
pub fn proposal_id(proposal: &Proposal) -> String {
    format!("{}-{}", if proposal.motion == Motion::Again { "again" } else { "undo" }, proposal.by + 1)
}
