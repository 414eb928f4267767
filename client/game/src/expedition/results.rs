//! The story of an expedition, for the results.

use gobsmack_locale::tr;
use gobsmack_protocol::expedition::{Defeat, Journey, Party, STAGES};

use super::way_card::way_icon;
use crate::battle::results::{deeds, ending};
use crate::results::{Ending, Stop, Story, praise};
use crate::wording::difficulty_title;

pub fn story(journey: &Journey, party: &Party, defeat: Option<&Defeat>) -> Story {
    let difficulty = difficulty_title(journey.difficulty, journey.challenge);
    let summary = match defeat {
        None => tr!("expedition-won", difficulty = difficulty),
        Some(defeat) if journey.is_won() => tr!("expedition-won.went-on", wave = defeat.wave),
        Some(_) => tr!(
            "expedition-lost",
            number = journey.number(),
            count = STAGES,
            difficulty = difficulty
        ),
    };
    let ending = match defeat {
        Some(defeat) => ending(defeat.mode, defeat.last_blow, defeat.goblins_left, &defeat.breeds),
        None => Ending {
            words: tr!("expedition-won.stopped"),
            rig: "throne_hoard".into(),
            height: 95.0,
            floats: false,
        },
    };
    let stop = |stage: usize| {
        Some(Stop { number: stage as u32 + 1, icon: Some(way_icon(journey.way_taken(stage)?)) })
    };
    let deeds: Vec<_> = party
        .members
        .iter()
        .map(|member| (member.standing.seat, deeds(&member.standing)))
        .collect();
    Story {
        won: journey.is_won(),
        ranked: journey.ranked,
        summary,
        ending,
        trail: (0..STAGES).map_while(stop).collect(),
        score: party.score(),
        departed_score: party.departed_score,
        praise: praise(&deeds),
        builds: party.members.iter().map(|member| (member.standing.seat, member.build)).collect(),
    }
}
