//! QUIC's timers on a server, deferred until the next batch so that they cause no wake-ups.
//!
//! They drive acknowledgements, loss probes and timeouts, which all tolerate so short a delay.

use std::io;
use std::net::UdpSocket;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::Instant;

use quinn::{AsyncTimer, AsyncUdpSocket, Runtime, TokioRuntime};

use crate::BatchedSocket;

#[derive(Debug)]
pub struct CoalescedTimers(pub Arc<BatchedSocket>);

#[derive(Debug)]
struct CoalescedTimer {
    timer: Pin<Box<dyn AsyncTimer>>,
    batched_socket: Arc<BatchedSocket>,
}

impl Runtime for CoalescedTimers {
    fn new_timer(&self, time: Instant) -> Pin<Box<dyn AsyncTimer>> {
        let timer = TokioRuntime.new_timer(self.0.batch_after(time));
        Box::pin(CoalescedTimer { timer, batched_socket: Arc::clone(&self.0) })
    }

    fn spawn(&self, future: Pin<Box<dyn Future<Output = ()> + Send>>) {
        TokioRuntime.spawn(future);
    }

    fn wrap_udp_socket(&self, socket: UdpSocket) -> io::Result<Arc<dyn AsyncUdpSocket>> {
        TokioRuntime.wrap_udp_socket(socket)
    }

    fn now(&self) -> Instant {
        TokioRuntime.now()
    }
}

impl AsyncTimer for CoalescedTimer {
    fn reset(mut self: Pin<&mut Self>, time: Instant) {
        let time = self.batched_socket.batch_after(time);
        self.timer.as_mut().reset(time);
    }

    fn poll(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<()> {
        self.timer.as_mut().poll(context)
    }
}
