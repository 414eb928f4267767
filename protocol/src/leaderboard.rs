//! Finished runs, as a server keeps and shows them.

use std::cmp::Reverse;

use gobsmack_gameplay::SEATS;
use serde::{Deserialize, Serialize};

use crate::{Challenge, ClientId, Difficulty, MapName, Mode, Name, RoomSettings, Season, Threat};

/// Runs that can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub season: Season,
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub challenge: Challenge,
    /// The most who played at once.
    pub party: u8,
}

impl Board {
    /// The one that a run played now goes on, at the first Threat.
    pub fn current(mode: Mode, difficulty: Difficulty, party: u8) -> Board {
        Board { season: Season::CURRENT, mode, difficulty, challenge: Challenge::default(), party }
    }

    /// The one that a run played now in such a room goes on.
    pub fn of(settings: &RoomSettings, party: u8) -> Board {
        let RoomSettings { mode, difficulty, challenge, .. } = settings.clone().normalised();
        Board { challenge, ..Board::current(mode, difficulty, party) }
    }

    /// The nearest that can have runs, as [`RoomSettings::normalised`] has it.
    pub fn normalised(self) -> Board {
        let Board { season, mode, difficulty, challenge, party } = self;
        Board {
            season,
            ..Board::of(&RoomSettings { mode, difficulty, map: None, challenge }, party)
        }
    }

    /// All but those of the dailies.
    pub fn all_in(season: Season) -> impl Iterator<Item = Board> {
        let mut boards = Vec::new();
        for &mode in Mode::ALL {
            let threats =
                Threat::all().filter(|it| mode == Mode::Expedition || *it == Threat::FIRST);
            for challenge in threats.map(Challenge::Threat) {
                for difficulty in Difficulty::ALL {
                    boards.extend(
                        Board { season, mode, difficulty, challenge, party: 1 }.for_each_party(),
                    );
                }
            }
        }
        boards.into_iter()
    }

    pub fn for_each_party(self) -> impl Iterator<Item = Board> {
        (1..=SEATS as u8).map(move |party| Board { party, ..self })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Leaderboard {
    pub board: Board,
    /// Best first.
    pub top: Vec<RecordedRun>,
    /// Every board of its database that has a ranked run, in any season. Of the dailies, only this board's day is listed.
    pub played: Vec<Board>,
}

impl Leaderboard {
    pub const LENGTH: u32 = 10;

    pub fn empty(board: Board) -> Leaderboard {
        Leaderboard { board, top: Vec::new(), played: Vec::new() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RecordedRun {
    /// Unique in its database, and never reused.
    pub id: i64,
    /// From 1. Of two equal scores, the earlier is the better. A run by bots alone has none.
    pub rank: Option<u32>,
    /// When it ended, in UTC: `2027-01-31T20:15:00Z`.
    pub ended: Name,
    pub outcome: Outcome,
}

/// How far a team got.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    /// Only a run that can be continued has one. A database keeps one outcome for each.
    pub key: Option<i64>,
    pub board: Board,
    pub map: Option<MapName>,
    pub score: u32,
    /// The wave, or Skyway's level.
    pub wave: u16,
    pub seconds: u32,
    /// It was played to its end, and not cut short by its players leaving or the server stopping.
    pub completed: bool,
    /// No person played in it.
    pub bots_only: bool,
    /// Up to eight, best first.
    pub players: Vec<Share>,
    /// The keys of their installations, by which a host can find a player's runs. Clients are sent none.
    pub player_keys: Vec<ClientId>,
}

impl Outcome {
    /// One outcome for a run that was put down at `earlier` and then played on from a save, which
    /// may be older than that. It has the figures of whichever got further, and the whole team.
    pub fn after(self, earlier: Outcome) -> Outcome {
        let got_further = (self.score, self.seconds) > (earlier.score, earlier.seconds);
        let (mut whole, other) = if got_further { (self, earlier) } else { (earlier, self) };
        let is_absent = |share: &Share| whole.players.iter().all(|it| it.name != share.name);
        let absent: Vec<_> = other.players.into_iter().filter(is_absent).collect();
        whole.players.extend(absent);
        whole.players.sort_by_key(|share| Reverse(share.score));
        whole.players.truncate(SEATS);
        whole.completed |= other.completed;
        whole.bots_only &= other.bots_only;
        whole.player_keys.extend(other.player_keys);
        whole.player_keys.sort_by_key(|key| key.0);
        whole.player_keys.dedup();
        whole
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Share {
    pub name: Name,
    pub score: u32,
    pub bot: bool,
}

/// What became of the run that has just ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(clippy::large_enum_variant, reason = "a message holds it in a box")]
pub enum SaveResult {
    /// Sent only once the run is safely on disk.
    Recorded { run: RecordedRun, leaderboard: Leaderboard },
    /// The server could not save it, and will try again while it runs.
    Unsaved,
}
