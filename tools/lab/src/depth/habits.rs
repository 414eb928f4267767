//! Whether playing together, and using the move and the objectives well, takes a run further.

use gobsmack_bots::Style;
use gobsmack_bots::battle::Habit;
use gobsmack_protocol::Difficulty;

use super::{Measure, Seeds, gain, mean};

fn with(habit: Habit) -> Style {
    Style { habit: Some(habit), ..Style::default() }
}

/// Pairs win most runs on Normal, which would leave a better pair no further to go.
pub fn teamwork(seeds: Seeds) -> Measure {
    let [together, apart] = [Style::default(), with(Habit::Loner)]
        .map(|style| seeds.play_as(Difficulty::Hard, &style, true));
    let gain = gain(&together, &apart);
    Measure {
        key: "teamwork",
        figure: format!(
            "pairs that play together go {:.0} ± {:.0} % further than pairs that only revive each other",
            gain.mean, gain.error
        ),
        holds: gain.mean >= 15.0,
        details: vec![format!(
            "stages: together {:.1}, apart {:.1}",
            mean(&together),
            mean(&apart)
        )],
    }
}

pub fn mechanics(seeds: Seeds) -> Measure {
    let play = |style: &Style| seeds.play_as(Difficulty::Normal, style, false);
    let usual = play(&Style::default());
    let habits = [
        ("ignoring the move", Habit::IgnoresMove),
        ("ignoring objectives", Habit::IgnoresObjectives),
        ("mashing the move", Habit::MashesMove),
    ];
    let changes = habits.map(|(name, habit)| (name, gain(&play(&with(habit)), &usual)));
    let figures =
        changes.map(|(name, it)| format!("{name} does {:.0} ± {:.0} % worse", -it.mean, it.error));
    Measure {
        key: "mechanics",
        figure: figures.join("; "),
        holds: changes.iter().all(|(_, change)| change.mean <= -10.0),
        details: vec![format!("stages in usual play: {:.1}", mean(&usual))],
    }
}
