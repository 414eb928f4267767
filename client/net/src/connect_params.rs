//! Which server to connect to and as whom, and the questions that can be asked without joining.

use gobsmack_protocol::{
    Board, Directory, Hello, Leaderboard, Pass, Password, PlayerInfo, Request, RoomRequest, Welcome,
};
use gobsmack_storage::{Profile, StoreError};
use gobsmack_transport::{Address, Call, LinkError, Network, dial};
use tokio::task::spawn_blocking;

use crate::Keyring;

#[derive(Clone)]
pub struct ConnectParams {
    pub network: Network,
    pub address: Address,
    /// This wins over what the keyring has.
    pub password: Option<Password>,
    pub keyring: Keyring,
    /// A room that the address names wins over this.
    pub room_request: RoomRequest,
    pub players: Vec<PlayerInfo>,
    pub profile: Profile,
}

#[derive(Debug, thiserror::Error)]
pub enum JoinError {
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error(transparent)]
    Profile(#[from] StoreError),
}

impl ConnectParams {
    /// Joins any room as a spectator, with a temporary profile.
    pub fn new(network: Network, address: Address) -> ConnectParams {
        let room_request = RoomRequest::Quick(None);
        let profile = Profile::passing();
        ConnectParams {
            network,
            address,
            password: None,
            keyring: Keyring::default(),
            room_request,
            players: Vec::new(),
            profile,
        }
    }

    pub async fn rooms(&self) -> Result<Directory, JoinError> {
        let call = self.call().await?;
        let (pass, password) = self.credentials(&call);
        Ok(call.ask(&Request::Rooms(pass), password.as_ref()).await?)
    }

    pub async fn leaderboard(&self, board: Board) -> Result<Leaderboard, JoinError> {
        let call = self.call().await?;
        let (pass, password) = self.credentials(&call);
        Ok(call.ask(&Request::Scores(pass, board), password.as_ref()).await?)
    }

    /// Expects the key in the invite, and the one that this server had last time. An invite cannot
    /// replace that by itself, since anyone can send a link.
    pub(crate) async fn call(&self) -> Result<Call, JoinError> {
        let known = self.on_disk(|profile, address| profile.known_key(address)).await?;
        let call = dial(&self.network, &self.address).await?;
        let key = call.fingerprint;
        if let Some(expected) =
            known.filter(|known| *known != key && !self.keyring.trusts(&self.address, key))
        {
            return Err(LinkError::OtherKey { expected, found: key }.into());
        }
        self.on_disk(move |profile, address| profile.remember_key(address, key)).await?;
        Ok(call)
    }

    pub(crate) async fn join(&self, call: &mut Call) -> Result<Welcome, LinkError> {
        let (pass, password) = self.credentials(call);
        let hello = Hello {
            pass,
            room_request: self
                .address
                .room
                .clone()
                .map_or(self.room_request.clone(), RoomRequest::Room),
            players: self.players.iter().cloned().collect(),
        };
        call.request(&Request::Join(Box::new(hello)), password.as_ref()).await
    }

    fn credentials(&self, call: &Call) -> (Pass, Option<Password>) {
        let password =
            self.password.clone().or(self.keyring.password_for(&self.address, call.fingerprint));
        (self.profile.pass(call.fingerprint), password)
    }

    /// Keeps the disk from holding up a local server, which shares this thread.
    async fn on_disk<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Profile, &Address) -> T + Send + 'static,
    ) -> T {
        if !self.profile.is_kept() {
            return work(&self.profile, &self.address);
        }
        let profile = self.profile.clone();
        let address = self.address.clone();
        let done = spawn_blocking(move || work(&profile, &address)).await;
        done.expect("reading the profile does not panic")
    }
}
