//! Takes connections, within limits that no one client can use up. `axum::serve` would set none.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::watch;

use super::Guest;

const MOST_CONNECTIONS: usize = 512;
const LONGEST_HEAD: usize = 16 << 10;
/// For a request's head to arrive, for its body, and for a page to take an update.
pub const PATIENCE: Duration = Duration::from_secs(10);

/// The open connections, oldest first: whose link each has shown, if any, and what closes it when dropped.
type Open = BTreeMap<u64, (Option<Guest>, watch::Sender<()>)>;

/// It counts as open for as long as this lasts.
pub struct Connection {
    all: Arc<Mutex<Open>>,
    number: u64,
    is_welcome: watch::Receiver<()>,
}

impl Connection {
    fn all(&self) -> MutexGuard<'_, Open> {
        self.all.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// When there is no room, the oldest connection of whoever has the most gives way.
    fn admit(all: &Arc<Mutex<Open>>, number: u64) -> Connection {
        let (welcome, is_welcome) = watch::channel(());
        let connection = Connection { all: all.clone(), number, is_welcome };
        let mut all = connection.all();
        if all.len() >= MOST_CONNECTIONS {
            let mut crowds = HashMap::new();
            all.iter().for_each(|(number, (guest, _))| crowds.entry(*guest).or_insert((0, *number)).0 += 1);
            crowds.into_values().max().and_then(|(_, oldest)| all.remove(&oldest));
        }
        all.insert(number, (None, welcome));
        drop(all);
        connection
    }

    pub fn belongs_to(&self, guest: Guest) {
        self.all().entry(self.number).and_modify(|(own, _)| *own = Some(guest));
    }

    /// Ends when it must give way.
    pub async fn turned_out(&self) {
        _ = self.is_welcome.clone().changed().await;
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.all().remove(&self.number);
    }
}

pub async fn accept(listener: TcpListener, routes: Router) {
    let all = Arc::default();
    for number in 0.. {
        let Ok((stream, _)) = listener.accept().await else {
            // The system is out of something, and asking again at once would not help.
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        _ = stream.set_nodelay(true);
        let connection = Arc::new(Connection::admit(&all, number));
        let routes = TowerToHyperService::new(routes.clone());
        tokio::spawn(async move {
            let service = service_fn(|mut request: hyper::Request<_>| {
                request.extensions_mut().insert(connection.clone());
                routes.call(request)
            });
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(LONGEST_HEAD);
            tokio::select! {
                _ = http.serve_connection(TokioIo::new(stream), service).with_upgrades() => {}
                () = connection.turned_out() => {}
            }
        });
    }
}
