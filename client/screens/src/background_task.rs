//! Work for the disk or the network, which frames poll and never wait for.

use tokio::sync::oneshot;
use tokio::task::AbortHandle;

/// Dropping it cancels the work.
pub struct BackgroundTask<T> {
    answer: oneshot::Receiver<T>,
    task: AbortHandle,
}

impl<T: Send + 'static> BackgroundTask<T> {
    pub fn start(work: impl Future<Output = T> + Send + 'static) -> Self {
        let (reply, answer) = oneshot::channel();
        BackgroundTask {
            answer,
            task: tokio::spawn(async { drop(reply.send(work.await)) }).abort_handle(),
        }
    }

    /// Gives the answer once, when it has come.
    pub fn take(&mut self) -> Option<T> {
        self.answer.try_recv().ok()
    }
}

impl<T> Drop for BackgroundTask<T> {
    fn drop(&mut self) {
        self.task.abort();
    }
}
