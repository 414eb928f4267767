//! A server's UDP socket, which lets packets wait for the next tick.
//!
//! Waking for a packet costs far more than reading it, and an input is of no use before its tick.
//! So while rooms keep collecting, the socket is not watched at all. It is watched as usual when they
//! stop, and when packets come so fast that the kernel's buffer could fill between collections.

use std::io::{self, ErrorKind, IoSliceMut};
use std::net::{SocketAddr, UdpSocket};
use std::pin::Pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Waker, ready};
use std::time::Duration;

use quinn::udp::{RecvMeta, Transmit, UdpSocketState};
use quinn::{AsyncUdpSocket, UdpPoller};
use tokio::io::Interest;
use tokio::time::{Instant, Sleep, sleep};

/// With no collection for this long, the socket is watched again.
const PATIENCE: Duration = Duration::from_millis(100);
/// Bytes between collections: half of Linux's default buffer. It counts so many more for each packet.
const FLOOD: usize = 200_000;
const OVERHEAD: usize = 800;
/// After a flood the socket is watched for this long.
const WARY: Duration = Duration::from_secs(1);
/// How long sending waits when the kernel's buffer is full.
const BREATHER: Duration = Duration::from_millis(1);

#[derive(Debug)]
pub struct Postbox {
    socket: UdpSocket,
    state: UdpSocketState,
    rounds: Mutex<Rounds>,
    jammed: AtomicBool,
}

#[derive(Debug)]
struct Rounds {
    /// A second handle on the socket, which is in one of these. tokio wakes for any that it has.
    watched: Option<tokio::net::UdpSocket>,
    unwatched: Option<UdpSocket>,
    overdue: Pin<Box<Sleep>>,
    /// Bytes since the last collection.
    backlog: usize,
    wary_until: Instant,
    reader: Waker,
}

impl Postbox {
    pub(crate) fn new(socket: UdpSocket) -> io::Result<Postbox> {
        let state = UdpSocketState::new((&socket).into())?;
        let rounds = Rounds {
            watched: None,
            unwatched: Some(socket.try_clone()?),
            overdue: Box::pin(sleep(Duration::ZERO)),
            backlog: 0,
            wary_until: Instant::now(),
            reader: Waker::noop().clone(),
        };
        Ok(Postbox { socket, state, rounds: Mutex::new(rounds), jammed: AtomicBool::new(false) })
    }

    /// Has QUIC take in what has come.
    pub async fn collect(&self) {
        self.rounds().begin();
        // tokio comes back to this task once QUIC's have had their turn.
        tokio::task::yield_now().await;
    }

    fn rounds(&self) -> MutexGuard<'_, Rounds> {
        self.rounds.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Rounds {
    fn begin(&mut self) {
        self.overdue.as_mut().reset(Instant::now() + PATIENCE);
        self.backlog = 0;
        self.reader.wake_by_ref();
    }

    /// Starts or stops watching, as the times call for.
    fn adapt(&mut self, context: &mut Context) -> io::Result<()> {
        self.reader.clone_from(context.waker());
        if self.backlog > FLOOD {
            (self.backlog, self.wary_until) = (0, Instant::now() + WARY);
        }
        let watch =
            self.overdue.as_mut().poll(context).is_ready() || Instant::now() < self.wary_until;
        if let Some(socket) = self.unwatched.take_if(|_| watch) {
            self.watched = Some(tokio::net::UdpSocket::from_std(socket)?);
        } else if let Some(socket) = self.watched.take_if(|_| !watch) {
            self.unwatched = Some(socket.into_std()?);
        }
        Ok(())
    }
}

impl AsyncUdpSocket for Postbox {
    fn poll_recv(
        &self,
        context: &mut Context,
        buffers: &mut [IoSliceMut],
        meta: &mut [RecvMeta],
    ) -> Poll<io::Result<usize>> {
        let mut rounds = self.rounds();
        rounds.adapt(context)?;
        let mut read = || self.state.recv((&self.socket).into(), buffers, meta);
        let outcome = loop {
            let Some(watched) = &rounds.watched else { break read() };
            ready!(watched.poll_recv_ready(context))?;
            match watched.try_io(Interest::READABLE, &mut read) {
                Err(dry) if dry.kind() == ErrorKind::WouldBlock => {}
                outcome => break outcome,
            }
        };
        match outcome {
            Ok(count) => {
                let cost =
                    |run: &RecvMeta| run.len + OVERHEAD * run.len.div_ceil(run.stride.max(1));
                rounds.backlog += meta[..count].iter().map(cost).sum::<usize>();
                return Poll::Ready(Ok(count));
            }
            Err(dry) if dry.kind() == ErrorKind::WouldBlock => {}
            // An error is about one packet, which anyone can cause, and quinn would stop for it.
            Err(_) => context.waker().wake_by_ref(),
        }
        Poll::Pending
    }

    fn try_send(&self, transmit: &Transmit) -> io::Result<()> {
        let sent = self.state.send((&self.socket).into(), transmit);
        self.jammed.store(sent.is_err(), Ordering::Relaxed);
        sent
    }

    fn create_io_poller(self: Arc<Self>) -> Pin<Box<dyn UdpPoller>> {
        Box::pin(Sender { postbox: self, breather: None })
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.socket.local_addr()
    }

    fn may_fragment(&self) -> bool {
        self.state.may_fragment()
    }

    fn max_transmit_segments(&self) -> usize {
        self.state.max_gso_segments()
    }

    fn max_receive_segments(&self) -> usize {
        self.state.gro_segments()
    }
}

/// One connection's way of waiting for room to send.
#[derive(Debug)]
struct Sender {
    postbox: Arc<Postbox>,
    breather: Option<Pin<Box<Sleep>>>,
}

impl UdpPoller for Sender {
    fn poll_writable(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        if self.postbox.jammed.load(Ordering::Relaxed) {
            ready!(
                self.breather
                    .get_or_insert_with(|| Box::pin(sleep(BREATHER)))
                    .as_mut()
                    .poll(context)
            );
        }
        self.breather = None;
        Poll::Ready(Ok(()))
    }
}

#[cfg(test)]
mod tests {
    use std::future::poll_fn;

    use tokio::sync::mpsc;
    use tokio::time::timeout;

    use super::*;

    /// A postbox, a socket that sends to it, and word of each packet that is read.
    fn open() -> (Arc<Postbox>, UdpSocket, mpsc::UnboundedReceiver<()>) {
        let [socket, sender] = [(); 2].map(|()| UdpSocket::bind("127.0.0.1:0").unwrap());
        socket2::SockRef::from(&socket).set_recv_buffer_size(2 * FLOOD).unwrap();
        sender.connect(socket.local_addr().unwrap()).unwrap();
        let (postbox, (tell, heard)) =
            (Arc::new(Postbox::new(socket).unwrap()), mpsc::unbounded_channel());
        let reader = Arc::clone(&postbox);
        tokio::spawn(async move {
            let (mut bytes, mut meta) = ([0; 64], [RecvMeta::default()]);
            loop {
                let read = |context: &mut Context| {
                    reader.poll_recv(context, &mut [IoSliceMut::new(&mut bytes)], &mut meta)
                };
                poll_fn(read).await.unwrap();
                tell.send(()).unwrap();
            }
        });
        (postbox, sender, heard)
    }

    async fn is_read_within(heard: &mut mpsc::UnboundedReceiver<()>, time: Duration) -> bool {
        timeout(time, heard.recv()).await.is_ok()
    }

    #[tokio::test(start_paused = true)]
    async fn a_packet_waits_for_the_next_collection_but_not_for_long() {
        let (postbox, sender, mut heard) = open();
        postbox.collect().await;
        sender.send(b"input").unwrap();
        assert!(!is_read_within(&mut heard, PATIENCE / 2).await);
        postbox.collect().await;
        assert!(heard.try_recv().is_ok());

        sender.send(b"hello").unwrap();
        assert!(is_read_within(&mut heard, 2 * PATIENCE).await);
    }

    #[tokio::test(start_paused = true)]
    async fn in_a_flood_packets_are_read_as_they_come_and_afterwards_they_wait_again() {
        let (postbox, sender, mut heard) = open();
        postbox.collect().await;
        for _ in 0..FLOOD / OVERHEAD {
            sender.send(b"flood").unwrap();
        }
        postbox.collect().await;
        for _ in 0..FLOOD / OVERHEAD {
            heard.recv().await.unwrap();
        }
        // Rooms that share a beat each collect, and the later ones find nothing.
        for _ in 0..3 {
            postbox.collect().await;
        }
        sender.send(b"flood").unwrap();
        assert!(is_read_within(&mut heard, PATIENCE / 4).await);

        sleep(WARY).await;
        postbox.collect().await;
        sender.send(b"input").unwrap();
        assert!(!is_read_within(&mut heard, PATIENCE / 4).await);
    }
}
