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
pub enum Sounding {
    Asking,
    Answer { status: ServerStatus, ping: Duration },
    OtherVersion,
    Silence,
}

/// It shows no token and remembers no key. Dropping it calls it off.
pub struct Scout(watch::Receiver<Sounding>);

impl Scout {
    /// Call on a tokio runtime.
    pub fn send(network: Network, address: Address) -> Scout {
        let (report, latest) = watch::channel(Sounding::Asking);
        tokio::spawn(async move {
            let asking = async {
                loop {
                    report.send_replace(match ask(&network, &address).await {
                        Ok(answer) => answer,
                        Err(LinkError::OtherVersion(_)) => Sounding::OtherVersion,
                        Err(_) => Sounding::Silence,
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
        Scout(latest)
    }

    pub fn latest(&self) -> Sounding {
        self.0.borrow().clone()
    }
}

async fn ask(network: &Network, address: &Address) -> Result<Sounding, LinkError> {
    let call = dial(network, address).await?;
    let connection = call.connection.clone();
    Ok(Sounding::Answer { status: call.ask(&Request::Status, None).await?, ping: connection.rtt() })
}
