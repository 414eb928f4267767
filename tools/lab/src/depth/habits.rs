//! Whether playing together, and using the move and the objectives well, takes a run further.

use gobsmack_bots::Style;
use gobsmack_bots::battle::Habit;

use super::estimate::Estimate;
use super::solo_run::threat;
use super::{Finding, SoloRun, Trials};

/// Pairs win most runs at a low Threat, which would leave a better pair no further to go.
const PAIRS_THREAT: u8 = 6;

fn with(habit: Option<Habit>) -> SoloRun {
    SoloRun { style: Style { habit, ..Style::default() }, ..SoloRun::default() }
}

pub fn teamwork(trials: &Trials) -> Finding {
    let [together, apart] = [None, Some(Habit::Loner)].map(|habit| {
        trials.play(&SoloRun { threat: threat(PAIRS_THREAT), has_partner: true, ..with(habit) })
    });
    let gain = Estimate::gain(&together, &apart);
    Finding {
        figure: format!(
            "pairs that play together go {gain} % further than pairs that only revive each other"
        ),
        holds: gain.mean >= 15.0,
        details: vec![format!(
            "stages: together {:.1}, apart {:.1}",
            Estimate::stages(&together),
            Estimate::stages(&apart)
        )],
    }
}

pub fn mechanics(trials: &Trials) -> Finding {
    let habits = [
        ("ignoring the move", Habit::IgnoresMove),
        ("ignoring objectives", Habit::IgnoresObjectives),
        ("mashing the move", Habit::MashesMove),
    ];
    let losses = habits.map(|(name, habit)| {
        (name, Estimate::gain(&trials.play(&with(Some(habit))), trials.usual()).negated())
    });
    Finding {
        figure: losses.map(|(name, loss)| format!("{name} does {loss} % worse")).join("; "),
        holds: losses.iter().all(|(_, loss)| loss.mean >= 10.0),
        details: vec![format!("stages in usual play: {:.1}", Estimate::stages(trials.usual()))],
    }
}
