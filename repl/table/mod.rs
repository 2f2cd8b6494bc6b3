//! A game in browsers: a private link for each person. `docs/table.md` has the protocol and the limits.

mod connections;
mod door;
mod live;
mod orders;
mod page;
mod routes;
mod say;
mod scene;

use std::sync::{Arc, Mutex, PoisonError};

use spacepaper_core::Text;

pub use self::door::{Door, is_open};
use self::scene::Scene;
use crate::play::Shared;

/// Who has come by a link: the person in a seat or, with none, a spectator.
type Guest = Option<usize>;

struct Table {
    shared: Arc<Shared>,
    scene: Mutex<Arc<Scene>>,
}

impl Table {
    /// The game as it now stands, with whatever has been worked out of it.
    fn scene(&self) -> Arc<Scene> {
        let (mut scene, play) =
            (self.scene.lock().unwrap_or_else(PoisonError::into_inner), self.shared.now());
        if !Arc::ptr_eq(&scene.play, &play) {
            *scene = Scene::after(Some(&scene), play).into();
        }
        scene.clone()
    }
}

/// Answers at the door from now on, on threads of its own.
pub fn serve(door: Door, shared: Arc<Shared>) -> Result<(), Text> {
    let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(2).enable_all().build();
    let runtime = runtime.map_err(say::cannot_serve)?;
    let table = Table { scene: Mutex::new(Scene::after(None, shared.now()).into()), shared };
    let routes = routes::all(table.into(), door.names);
    let listener = runtime.block_on(async {
        door.listener.set_nonblocking(true)?;
        tokio::net::TcpListener::from_std(door.listener)
    });
    let listener = listener.map_err(say::cannot_serve)?;
    std::thread::spawn(move || runtime.block_on(connections::accept(listener, routes)));
    Ok(())
}
