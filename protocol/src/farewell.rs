//! Why a connection ends.

/// Sent as QUIC's close code. The numbers never change, so that any version can read them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Farewell {
    #[error("The other side hung up.")]
    Left = 0,
    #[error("The server is shutting down.")]
    ShuttingDown = 1,
    #[error("The server is full. Try again when someone has left.")]
    ServerFull = 2,
    #[error("That room is full. Join without a room in the address to get another.")]
    RoomFull = 3,
    #[error("That room has closed. Join without a room in the address to get another.")]
    NoSuchRoom = 4,
    #[error("The connection was closed because a packet made no sense.")]
    Malformed = 5,
    #[error("The server hung up because this game was too slow to answer.")]
    TooSlow = 6,
    #[error("Your hero was taken over by a newer connection of yours.")]
    Replaced = 7,
    #[error("The room stopped because of a fault in the server. Join again to get a new one.")]
    RoomFailed = 8,
}

impl Farewell {
    pub fn from_code(code: u64) -> Option<Farewell> {
        use Farewell::*;
        [
            Left,
            ShuttingDown,
            ServerFull,
            RoomFull,
            NoSuchRoom,
            Malformed,
            TooSlow,
            Replaced,
            RoomFailed,
        ]
        .into_iter()
        .find(|farewell| *farewell as u64 == code)
    }
}
