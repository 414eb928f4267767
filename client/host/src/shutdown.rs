//! Sees that the runs of this program's servers are saved before it ends.

use std::thread::sleep;
use std::time::{Duration, Instant};

use gobsmack_locale::tr;
use tokio::sync::watch;

/// The longest that a stuck disk can keep the program from ending.
pub const SAVE_TIMEOUT: Duration = Duration::from_secs(10);

/// Each server that may have a run to save holds a receiver, which says when it must stop.
#[derive(Clone, Default)]
pub struct Shutdown(watch::Sender<bool>);

impl Shutdown {
    pub fn subscribe(&self) -> watch::Receiver<bool> {
        self.0.subscribe()
    }

    /// Stops the servers, and waits for them.
    pub fn finish(&self) {
        if self.0.send_replace(true) {
            return;
        }
        let start = Instant::now();
        while !self.0.is_closed() {
            if start.elapsed() > SAVE_TIMEOUT {
                return tracing::warn!("{}", tr!("terminal-disk-silent"));
            }
            sleep(Duration::from_millis(5));
        }
    }

    /// Xlib calls `exit` when the display goes away, as it does at log-off.
    #[cfg(target_os = "linux")]
    #[allow(unsafe_code)]
    pub fn finish_at_exit(&self) {
        static SHUTDOWN: std::sync::OnceLock<Shutdown> = std::sync::OnceLock::new();
        extern "C" fn finish() {
            SHUTDOWN.get().inspect(|shutdown| shutdown.finish());
        }
        SHUTDOWN.get_or_init(|| self.clone());
        // SAFETY: the function lasts as long as the program, and does not call `exit`.
        unsafe { libc::atexit(finish) };
    }
}
