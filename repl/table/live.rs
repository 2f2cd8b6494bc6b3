//! Keeps a page up to date over a WebSocket, which a browser does not count among its six connections to a host.

use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use tokio::time::{interval, timeout};

use super::connections::PATIENCE;
use super::routes::Visit;

/// An empty update, by which a page knows that the line is alive.
const HEARTBEAT: Duration = Duration::from_secs(20);

/// Sends the parts of the page that have changed. A change that the guest cannot see sends nothing.
pub async fn follow(mut socket: WebSocket, visit: Visit) {
    let (mut changes, mut shown, mut beats) = (visit.table.shared.follow(), None, interval(HEARTBEAT));
    loop {
        let mut is_due = false;
        tokio::select! {
            _ = beats.tick() => is_due = true,
            _ = changes.changed() => {}
            // A page has nothing to say here.
            _ = socket.recv() => return,
            () = visit.connection.turned_out() => return,
        }
        let scene = visit.table.scene();
        if scene.guest(&visit.key) != Some(visit.guest) {
            return;
        }
        let Some(page) = scene.page(visit.guest, visit.lang).await else { return };
        let update = page.since(shown.as_deref());
        if (is_due || update != "{}")
            && !matches!(timeout(PATIENCE, socket.send(Message::text(update))).await, Ok(Ok(())))
        {
            return;
        }
        shown = Some(page);
    }
}
