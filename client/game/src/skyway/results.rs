//! The story of a flight, for the results.

use gobsmack_gameplay::seconds;
use gobsmack_gameplay::skyway::Hazard;
use gobsmack_locale::{grouped, tr};
use gobsmack_protocol::skyway::Standing;
use gobsmack_session::skyway::Game;

use crate::results::{Accolade, Ending, MAX_STOPS, Stop, Story, praise};
use crate::wording::{difficulty_name, minutes_and_seconds};

/// `crashed_into` is the obstacle that the last plane hit, if it hit one.
pub fn story(game: &Game, crashed_into: Option<Hazard>) -> Story {
    let status = game.status();
    let stage = game.stage();
    let level = game.level().number;
    let first = game.course().level(0).number.max(level.saturating_sub(MAX_STOPS as u32));
    let time = minutes_and_seconds(game.course_view().time() as u32 / seconds(1));
    let (words, rig) = match crashed_into {
        Some(Hazard::Pillars) => (tr!("ending-pillars"), "plane"),
        Some(Hazard::Gate) => (tr!("ending-gate"), "plane"),
        Some(Hazard::Balloons) => (tr!("ending-balloons"), "balloon"),
        Some(Hazard::Imps | Hazard::Coins) | None => (tr!("ending-ground"), "plane"),
    };
    let deeds: Vec<_> = status.pilots.iter().map(|pilot| (pilot.seat, deeds(pilot))).collect();
    Story {
        won: false,
        ranked: stage.ranked,
        summary: tr!(
            "skyway-result",
            level = level,
            time = time,
            difficulty = difficulty_name(stage.difficulty)
        ),
        ending: Ending { words, rig: rig.into(), height: 80.0, floats: true },
        trail: (first..=level).map(|number| Stop { number, icon: None }).collect(),
        score: status.score(),
        departed_score: status.departed_score,
        praise: praise(&deeds),
        builds: Vec::new(),
    }
}

fn deeds(Standing { record, .. }: &Standing) -> Vec<Accolade> {
    let deed = |amount: u32, title, words| Accolade { title, words, amount };
    let (gaps, streak) = (record.passed.into(), record.best_streak.into());
    vec![
        deed(gaps, tr!("praise-gaps"), tr!("praise-gaps.deed", count = gaps)),
        deed(record.coins, tr!("praise-coins"), tr!("praise-coins.deed", count = record.coins)),
        deed(streak, tr!("praise-streak"), tr!("praise-streak.deed", count = streak)),
        deed(
            record.score,
            tr!("praise-anybody"),
            tr!("praise-anybody.deed", score = grouped(record.score)),
        ),
    ]
}
