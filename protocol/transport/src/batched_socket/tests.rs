use std::future::poll_fn;

use quinn::Runtime;
use tokio::sync::mpsc;
use tokio::time::timeout;

use super::*;

const PERIOD: Duration = Duration::from_millis(16);

/// A batched socket, a socket that sends to it, and a channel that reports each packet read.
fn open() -> (Arc<BatchedSocket>, UdpSocket, mpsc::UnboundedReceiver<()>) {
    let [socket, sender] = [(); 2].map(|()| UdpSocket::bind("127.0.0.1:0").unwrap());
    socket2::SockRef::from(&socket).set_recv_buffer_size(2 * FLOOD_BYTES).unwrap();
    sender.connect(socket.local_addr().unwrap()).unwrap();
    let batched_socket = Arc::new(BatchedSocket::new(socket).unwrap());
    let (notify, reads) = mpsc::unbounded_channel();
    let reader = Arc::clone(&batched_socket);
    tokio::spawn(async move {
        let mut bytes = [0; 64];
        let mut meta = [RecvMeta::default()];
        loop {
            let read = |context: &mut Context| {
                reader.poll_recv(context, &mut [IoSliceMut::new(&mut bytes)], &mut meta)
            };
            poll_fn(read).await.unwrap();
            notify.send(()).unwrap();
        }
    });
    (batched_socket, sender, reads)
}

async fn is_read_within(reads: &mut mpsc::UnboundedReceiver<()>, time: Duration) -> bool {
    timeout(time, reads.recv()).await.is_ok()
}

#[tokio::test(start_paused = true)]
async fn a_packet_waits_for_the_next_batch_but_not_for_long() {
    let (batched_socket, sender, mut reads) = open();
    batched_socket.read_batch(Instant::now(), PERIOD).await;
    sender.send(b"input").unwrap();
    assert!(!is_read_within(&mut reads, 3 * PERIOD).await);
    batched_socket.read_batch(Instant::now(), PERIOD).await;
    assert!(reads.try_recv().is_ok());

    sender.send(b"hello").unwrap();
    assert!(is_read_within(&mut reads, 2 * MISSED_BATCHES * PERIOD).await);
}

#[tokio::test(start_paused = true)]
async fn in_a_flood_packets_are_read_as_they_come_and_afterwards_they_wait_again() {
    let (batched_socket, sender, mut reads) = open();
    batched_socket.read_batch(Instant::now(), PERIOD).await;
    for _ in 0..FLOOD_BYTES / PACKET_OVERHEAD {
        sender.send(b"flood").unwrap();
    }
    batched_socket.read_batch(Instant::now(), PERIOD).await;
    for _ in 0..FLOOD_BYTES / PACKET_OVERHEAD {
        reads.recv().await.unwrap();
    }
    // Rooms that share a phase each read a batch, and the later ones find nothing.
    for _ in 0..3 {
        batched_socket.read_batch(Instant::now(), PERIOD).await;
    }
    sender.send(b"flood").unwrap();
    assert!(is_read_within(&mut reads, PERIOD).await);

    sleep(WATCH_AFTER_FLOOD).await;
    batched_socket.read_batch(Instant::now(), PERIOD).await;
    sender.send(b"input").unwrap();
    assert!(!is_read_within(&mut reads, PERIOD).await);
}

#[tokio::test(start_paused = true)]
async fn quic_timers_wait_for_a_batch_and_never_fire_early() {
    let batched_socket = open().0;
    let start = Instant::now();
    batched_socket.read_batch(start, PERIOD).await;
    let after = |millis| (start + Duration::from_millis(millis)).into_std();
    let mut timer = crate::coalesced_timers::CoalescedTimers(batched_socket).new_timer(after(17));
    poll_fn(|context| timer.as_mut().poll(context)).await;
    assert_eq!(start.elapsed(), 2 * PERIOD);
    timer.as_mut().reset(after(48));
    poll_fn(|context| timer.as_mut().poll(context)).await;
    assert_eq!(start.elapsed(), 3 * PERIOD);
}
