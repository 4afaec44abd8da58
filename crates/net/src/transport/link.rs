//! One connection: a stream each way for messages with their lengths, and datagrams.

use std::time::Duration;

use bullion_engine::Millis;
use iroh::TransportAddr;
use iroh::endpoint::{Connection, ConnectionError};
use tokio::sync::mpsc;
use web_time::Instant;

use super::TaskEvent;
use crate::peer::Path;
use crate::reason::Farewell;
use crate::wire::MAX_MESSAGE;

/// A peer that lets this many messages pile up unread loses its link.
const BACKLOG: usize = 512;

pub enum Arrival {
    Message(Vec<u8>),
    Datagram(Vec<u8>),
    Oversized,
    Closed(Option<Farewell>),
}

pub struct Link {
    connection: Connection,
    outbox: mpsc::Sender<Vec<u8>>,
    dialled_at: Option<Instant>,
}

impl Link {
    pub(super) fn start(connection: Connection, dialled: bool, events: mpsc::Sender<TaskEvent>) -> Self {
        let (outbox, waiting) = mpsc::channel(BACKLOG);
        n0_future::task::spawn(carry(connection.clone(), waiting, events));
        Self { connection, outbox, dialled_at: dialled.then(Instant::now) }
    }

    pub fn number(&self) -> usize {
        self.connection.stable_id()
    }

    pub fn is_newly_dialled(&self) -> bool {
        self.dialled_at.is_some_and(|at| at.elapsed() < Duration::from_secs(3))
    }

    /// The path in use, and its round trip.
    pub fn path(&self) -> Option<(Path, Millis)> {
        let paths = self.connection.paths();
        let selected = paths.iter().find(|path| path.is_selected())?;
        let path = match selected.remote_addr() {
            TransportAddr::Ip(address) => Path::Direct((address.ip().to_canonical(), address.port()).into()),
            _ => Path::Relay,
        };
        Some((path, selected.rtt().as_millis() as Millis))
    }

    pub fn send(&self, message: Vec<u8>) {
        if self.outbox.try_send(message).is_err() {
            self.close(&[]);
        }
    }

    pub fn send_datagram(&self, datagram: Vec<u8>) {
        _ = self.connection.send_datagram(datagram.into());
    }

    pub fn close(&self, farewell: &[u8]) {
        self.connection.close(0u8.into(), farewell);
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.close(&[]);
    }
}

async fn carry(connection: Connection, mut outbox: mpsc::Receiver<Vec<u8>>, events: mpsc::Sender<TaskEvent>) {
    let (id, number) = (connection.remote_id().into(), connection.stable_id());
    let report = async |arrival| events.send(TaskEvent::Arrived(id, number, arrival)).await.ok();
    let write = async {
        let mut stream = connection.open_uni().await.ok()?;
        loop {
            let message = outbox.recv().await?;
            stream.write_all(&[&(message.len() as u32).to_le_bytes()[..], &message].concat()).await.ok()?;
        }
    };
    let read = async {
        let (mut stream, mut length) = (connection.accept_uni().await.ok()?, [0; 4]);
        loop {
            stream.read_exact(&mut length).await.ok()?;
            let length = u32::from_le_bytes(length) as usize;
            if length > MAX_MESSAGE {
                return report(Arrival::Oversized).await;
            }
            let mut message = vec![0; length];
            stream.read_exact(&mut message).await.ok()?;
            report(Arrival::Message(message)).await?;
        }
    };
    let read_datagrams = async {
        loop {
            report(Arrival::Datagram(connection.read_datagram().await.ok()?.into())).await?;
        }
    };
    let _: Option<()> =
        tokio::select! { ended = write => ended, ended = read => ended, ended = read_datagrams => ended };
    let farewell = match connection.close_reason() {
        Some(ConnectionError::ApplicationClosed(close)) => Farewell::read(&close.reason),
        _ => None,
    };
    report(Arrival::Closed(farewell)).await;
}
