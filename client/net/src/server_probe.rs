//! Keeps asking a server how it is, for a list of servers.

use std::time::Duration;

use gobsmack_protocol::{Request, ServerStatus};
use gobsmack_transport::{Address, LinkError, Network, dial};
use tokio::sync::watch;
use tokio::time::sleep;

/// The fullest list has 64 servers. Were all at one address, that is still under the 12 handshakes a
/// second that a server allows.
const ASK_EVERY: Duration = Duration::from_secs(6);

#[derive(Clone, Debug, PartialEq)]
pub enum ProbeResult {
    Asking,
    Answer { status: ServerStatus, ping: Duration },
    OtherVersion,
    Silence,
}

/// It shows no token and remembers no key. Dropping it cancels it.
pub struct ServerProbe(watch::Receiver<ProbeResult>);

impl ServerProbe {
    /// Call on a tokio runtime.
    pub fn start(network: Network, address: Address) -> ServerProbe {
        let (report, latest) = watch::channel(ProbeResult::Asking);
        tokio::spawn(async move {
            let asking = async {
                loop {
                    report.send_replace(match ask(&network, &address).await {
                        Ok(answer) => answer,
                        Err(LinkError::VersionMismatch(_)) => ProbeResult::OtherVersion,
                        Err(_) => ProbeResult::Silence,
                    });
                    sleep(ASK_EVERY).await;
                }
            };
            tokio::select! {
                biased;
                () = report.closed() => {}
                () = asking => {}
            }
        });
        ServerProbe(latest)
    }

    pub fn latest(&self) -> ProbeResult {
        self.0.borrow().clone()
    }
}

async fn ask(network: &Network, address: &Address) -> Result<ProbeResult, LinkError> {
    let call = dial(network, address).await?;
    let connection = call.connection.clone();
    Ok(ProbeResult::Answer {
        status: call.query(&Request::Status, None).await?,
        ping: connection.rtt(),
    })
}
