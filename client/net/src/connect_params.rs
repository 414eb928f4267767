//! Which server to connect to and as whom, and the questions that can be asked without joining.

use gobsmack_locale::tr;
use gobsmack_protocol::{
    Board, Credentials, Directory, Hello, Leaderboard, Password, PlayerInfo, Request, RoomRequest,
    Welcome,
};
use gobsmack_storage::{Profile, StoreError};
use gobsmack_transport::{Address, LinkError, Network, ServerConnection, dial};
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
    /// The server has come back from a restart as another version.
    #[error("{}", tr!("link-run-kept", error = _0.to_string()))]
    Outdated(LinkError),
    #[error(transparent)]
    Profile(#[from] StoreError),
}

impl ConnectParams {
    /// Joins any room as a spectator, with a temporary profile.
    pub fn new(network: Network, address: Address) -> ConnectParams {
        let room_request = RoomRequest::Quick(None);
        let profile = Profile::ephemeral();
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
        let (credentials, password) = self.credentials(&call);
        Ok(call.query(&Request::Rooms(credentials), password.as_ref()).await?)
    }

    pub async fn leaderboard(&self, board: Board) -> Result<Leaderboard, JoinError> {
        let call = self.call().await?;
        let (credentials, password) = self.credentials(&call);
        Ok(call.query(&Request::Scores(credentials, board), password.as_ref()).await?)
    }

    /// Expects the key in the invite, and the one that this server had last time. An invite cannot
    /// replace that by itself, since anyone can send a link.
    pub(crate) async fn call(&self) -> Result<ServerConnection, JoinError> {
        let known = self.on_disk(|profile, address| profile.known_key(address)).await?;
        let call = dial(&self.network, &self.address).await?;
        let key = call.fingerprint;
        if let Some(expected) =
            known.filter(|known| *known != key && !self.keyring.trusts(&self.address, key))
        {
            return Err(LinkError::KeyMismatch { expected, found: key }.into());
        }
        self.on_disk(move |profile, address| profile.remember_key(address, key)).await?;
        Ok(call)
    }

    pub(crate) async fn join(&self, call: &mut ServerConnection) -> Result<Welcome, LinkError> {
        let (credentials, password) = self.credentials(call);
        let hello = Hello {
            credentials,
            room_request: self
                .address
                .room
                .clone()
                .map_or(self.room_request.clone(), RoomRequest::Room),
            players: self.players.iter().cloned().collect(),
        };
        call.request(&Request::Join(Box::new(hello)), password.as_ref()).await
    }

    fn credentials(&self, call: &ServerConnection) -> (Credentials, Option<Password>) {
        let password =
            self.password.clone().or(self.keyring.password_for(&self.address, call.fingerprint));
        (self.profile.credentials(call.fingerprint), password)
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
