//! A server's UDP socket, which lets packets wait for the next tick.
//!
//! Waking for a packet costs far more than reading it, and an input is of no use before its tick.
//! So while rooms read in batches, the socket is not watched (registered with tokio's reactor). It
//! is watched when they stop, or when packets come so fast that the kernel's buffer could fill.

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

/// When this many batches have been missed, the socket is watched again.
const MISSED_BATCHES: u32 = 4;
/// Bytes between batches: half of Linux's default buffer. Linux adds overhead per packet.
const FLOOD_BYTES: usize = 200_000;
const PACKET_OVERHEAD: usize = 800;
/// After a flood the socket is watched for this long.
const WATCH_AFTER_FLOOD: Duration = Duration::from_secs(1);
/// How long sending waits when the kernel's buffer is full.
const SEND_BACKOFF: Duration = Duration::from_millis(1);

#[derive(Debug)]
pub struct BatchedSocket {
    socket: UdpSocket,
    state: UdpSocketState,
    read_state: Mutex<ReadState>,
    send_blocked: AtomicBool,
}

#[derive(Debug)]
struct ReadState {
    /// A clone of the socket is in exactly one of these two. tokio wakes for any socket that it
    /// owns.
    watched: Option<tokio::net::UdpSocket>,
    unwatched: Option<UdpSocket>,
    /// When the last batch was due, and the time to the next.
    schedule: Option<(Instant, Duration)>,
    overdue: Pin<Box<Sleep>>,
    /// Bytes since the last batch.
    backlog: usize,
    watch_until: Instant,
    reader: Waker,
}

impl BatchedSocket {
    pub(crate) fn new(socket: UdpSocket) -> io::Result<BatchedSocket> {
        let state = UdpSocketState::new((&socket).into())?;
        let read_state = ReadState {
            watched: None,
            unwatched: Some(socket.try_clone()?),
            schedule: None,
            overdue: Box::pin(sleep(Duration::ZERO)),
            backlog: 0,
            watch_until: Instant::now(),
            reader: Waker::noop().clone(),
        };
        Ok(BatchedSocket {
            socket,
            state,
            read_state: Mutex::new(read_state),
            send_blocked: AtomicBool::new(false),
        })
    }

    /// Lets QUIC read the waiting packets. This batch was `due` now, and the next is in one
    /// `period`.
    pub async fn read_batch(&self, due: Instant, period: Duration) {
        self.read_state().begin_batch(due, period);
        // QUIC's tasks get a turn. What they leave unread on a busy server waits for the next.
        tokio::task::yield_now().await;
    }

    /// The first time from `time` on that a batch is expected, or `time` if none ever was.
    pub(crate) fn batch_after(&self, time: std::time::Instant) -> std::time::Instant {
        let Some((last, period)) = self.read_state().schedule else { return time };
        let wait = Instant::from(time).saturating_duration_since(last).as_nanos();
        (last + Duration::from_nanos_u128(wait.next_multiple_of(period.as_nanos()))).into()
    }

    fn read_state(&self) -> MutexGuard<'_, ReadState> {
        self.read_state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl ReadState {
    fn begin_batch(&mut self, due: Instant, period: Duration) {
        self.schedule = Some((due, period));
        self.overdue.as_mut().reset(due + MISSED_BATCHES * period);
        self.backlog = 0;
        self.reader.wake_by_ref();
    }

    /// Watches the socket if batches are overdue or it has been flooded, and stops otherwise.
    fn update_watching(&mut self, context: &mut Context) -> io::Result<()> {
        self.reader.clone_from(context.waker());
        if self.backlog > FLOOD_BYTES {
            self.backlog = 0;
            self.watch_until = Instant::now() + WATCH_AFTER_FLOOD;
        }
        let watch =
            self.overdue.as_mut().poll(context).is_ready() || Instant::now() < self.watch_until;
        if let Some(socket) = self.unwatched.take_if(|_| watch) {
            self.watched = Some(tokio::net::UdpSocket::from_std(socket)?);
        } else if let Some(socket) = self.watched.take_if(|_| !watch) {
            self.unwatched = Some(socket.into_std()?);
        }
        Ok(())
    }
}

impl AsyncUdpSocket for BatchedSocket {
    fn poll_recv(
        &self,
        context: &mut Context,
        buffers: &mut [IoSliceMut],
        meta: &mut [RecvMeta],
    ) -> Poll<io::Result<usize>> {
        let mut read_state = self.read_state();
        read_state.update_watching(context)?;
        let mut read = || self.state.recv((&self.socket).into(), buffers, meta);
        let outcome = loop {
            let Some(watched) = &read_state.watched else { break read() };
            ready!(watched.poll_recv_ready(context))?;
            match watched.try_io(Interest::READABLE, &mut read) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                outcome => break outcome,
            }
        };
        match outcome {
            Ok(count) => {
                let cost = |run: &RecvMeta| {
                    run.len + PACKET_OVERHEAD * run.len.div_ceil(run.stride.max(1))
                };
                read_state.backlog += meta[..count].iter().map(cost).sum::<usize>();
                return Poll::Ready(Ok(count));
            }
            Err(error) if error.kind() == ErrorKind::WouldBlock => {}
            // An error is about one packet, which anyone can cause, and quinn would stop for it.
            Err(_) => context.waker().wake_by_ref(),
        }
        Poll::Pending
    }

    fn try_send(&self, transmit: &Transmit) -> io::Result<()> {
        let sent = self.state.send((&self.socket).into(), transmit);
        self.send_blocked.store(sent.is_err(), Ordering::Relaxed);
        sent
    }

    fn create_io_poller(self: Arc<Self>) -> Pin<Box<dyn UdpPoller>> {
        Box::pin(WritePoller { batched_socket: self, backoff: None })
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

/// Makes one connection back off while the kernel's send buffer is full.
#[derive(Debug)]
struct WritePoller {
    batched_socket: Arc<BatchedSocket>,
    backoff: Option<Pin<Box<Sleep>>>,
}

impl UdpPoller for WritePoller {
    fn poll_writable(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        if self.batched_socket.send_blocked.load(Ordering::Relaxed) {
            let backoff = self.backoff.get_or_insert_with(|| Box::pin(sleep(SEND_BACKOFF)));
            ready!(backoff.as_mut().poll(context));
        }
        self.backoff = None;
        Poll::Ready(Ok(()))
    }
}

#[cfg(test)]
mod tests;
