//! Keeps a page up to date over a WebSocket, which a browser does not count among its six connections to a host.

use std::time::Duration;

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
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
        let mut update = page.since(shown.as_deref());
        update.extend((is_due && update.is_empty()).then(|| "{}\n".into()));
        if !timeout(PATIENCE, send(&mut socket, update)).await.is_ok_and(|sent| sent.is_ok()) {
            return;
        }
        shown = Some(page);
    }
}

async fn send(socket: &mut WebSocket, update: Vec<Utf8Bytes>) -> Result<(), axum::Error> {
    for piece in update {
        socket.send(Message::Text(piece)).await?;
    }
    Ok(())
}
