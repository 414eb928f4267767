//! The messages that travel on a connection's reliable stream once it is in a room.

use arrayvec::ArrayVec;
use gobsmack_gameplay::cards::LockedCards;
use gobsmack_gameplay::{SEATS, Seat, Tick, seconds};
use serde::{Deserialize, Serialize};

use crate::Splice;
use crate::{
    ChatMessage, ChatText, ClientId, InviteText, MapName, Mode, PlayerInfo, QuickCall,
    RoomSettings, Run, SaveResult,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ClientMessage {
    /// The pause menu opened or closed.
    Pause(bool),
    /// After a run. It starts the next at once for a player who has the room to themselves, and is
    /// otherwise the same as `OpenLobby`.
    Restart,
    /// After a run, begins a ready check for the next.
    OpenLobby,
    /// From the leader, during a ready check.
    SetRoomSettings(RoomSettings),
    /// Answers a question that the mode has put to one of the connection's seats. In a battle, the
    /// answer comes from `Offer::encode`, and on an expedition's map it is a way's place.
    Choose(Seat, u16),
    /// These two count only during the ready check.
    Ready(bool),
    SetPlayerInfo(Seat, PlayerInfo),
    /// A feat has unlocked a card for all of the connection's seats. These are the ones that are left.
    SetLocked(LockedCards),
    Say(Seat, ChatText),
    Call(Seat, QuickCall),
    /// Casts the connection's one vote to remove a client from the room, or takes it back.
    VoteOut(Option<ClientId>),
    /// Answered once. It does not reset the idle timer.
    AskPings,
    /// Answers [`ServerMessage::Stage`], by its first tick.
    StageLoaded(Tick),
    /// From a player who hosts. The room passes it on as [`ServerMessage::MoveParty`].
    MoveParty(InviteText),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ServerMessage {
    Roster(Box<ArrayVec<Player, SEATS>>),
    /// The room's tick has stopped, or is running again.
    Paused(bool),
    /// None means that play has begun.
    ReadyCheck(Option<ReadyCheckState>),
    /// Comes before a ready check in which the leader may change what is played.
    Maps(Vec<(Mode, MapName)>),
    ChatMessage(ChatMessage),
    /// Follows the end of a run that counts. None follows the start of the next.
    SaveResult(Option<Box<SaveResult>>),
    /// The party size of the board that a run is on so far. Only those who count in it are told.
    PartySize(Run, u8),
    /// A seat is being kept for one of the connection's players who has none. A new hello takes it.
    Vacancy,
    /// The round trip of each seat that is connected, in ms.
    Pings(ArrayVec<(Seat, u16), SEATS>),
    /// The whole of the mode's [`WorldState::reliable`](crate::WorldState::reliable), which starts empty.
    ReliableState(Splice),
    /// Replaces the stage of the [`Welcome`](crate::Welcome). Snapshots stop until the client has loaded
    /// it, and then start afresh. Any from before the tick `begins` are of the old stage.
    Stage {
        begins: Tick,
        room_settings: RoomSettings,
        stage: Vec<u8>,
    },
    /// The host is taking the party to this room, on another server.
    MoveParty(InviteText),
}

/// The wait in a room's lobby, before a run. The room sends no snapshots until it ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ReadyCheckState {
    Waiting,
    Starting {
        seconds: u8,
    },
    /// The server has restarted. The run goes on once its party is back, and nobody need be ready.
    Resuming {
        seconds: u8,
        /// The seats of those who are not back yet.
        awaited: u8,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub seat: Seat,
    pub client_id: ClientId,
    pub player_info: PlayerInfo,
    /// Has the pause menu open.
    pub paused: bool,
    pub ready: bool,
    /// Chooses what the room plays next.
    pub is_leader: bool,
    /// Has lost their connection, and their seat is being held.
    pub away: bool,
    /// The votes to remove this player, if there are any.
    pub vote_tally: Option<VoteTally>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct VoteTally {
    pub votes: u8,
    pub needed: u8,
}

impl VoteTally {
    /// In ticks.
    pub const VOTE_LASTS: u32 = seconds(45);
}
