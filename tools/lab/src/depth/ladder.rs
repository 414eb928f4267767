//! How far each skill gets, and how much harder each Threat is.

use gobsmack_bots::{Skill, Style};
use gobsmack_gameplay::TICKS_PER_SECOND;
use gobsmack_protocol::battle::Omen;
use gobsmack_protocol::expedition::STAGES;

use super::estimate::Estimate;
use super::solo_run::{falls_by_stage, threat};
use super::{Finding, RunEnd, SoloRun, Trials};

const STAGES_BEFORE_THE_FLIGHT: u16 = 3;
/// All but the last are two steps apart.
const RUNGS: [u8; 5] = [1, 3, 5, 7, 8];
/// Two steps are less than a stage apart, which takes this many times the seeds to tell.
const LADDER_SHARE: u64 = 2;

fn with(skill: Skill) -> SoloRun {
    SoloRun { style: Style { skill, ..Style::default() }, ..SoloRun::default() }
}

pub fn reach(trials: &Trials) -> Finding {
    let novices = trials.play(&with(Skill::Novice));
    let flew = Estimate::share(novices.iter().map(|run| run.cleared >= STAGES_BEFORE_THE_FLIGHT));
    let regulars = trials.usual();
    let wins = Estimate::wins(regulars);
    let details = [describe("novices", &novices), describe("regulars", regulars)];
    Finding {
        figure: format!("{flew} % of novices reach the flight; {wins} % of regulars win"),
        holds: flew.mean >= 50.0 && (35.0..=50.0).contains(&wins.mean),
        details: details.into_iter().chain([losses_by_omen(regulars)]).collect(),
    }
}

pub fn ladder(trials: &Trials) -> Finding {
    let expert = |step| SoloRun { threat: threat(step), ..with(Skill::Expert) };
    let rungs = RUNGS.map(|step| trials.play_on(trials.seeds.times(LADDER_SHARE), &expert(step)));
    let [first, .., last] = rungs.each_ref().map(|runs| Estimate::wins(runs));
    let harder = |pair: &[Vec<RunEnd>]| {
        let gain = Estimate::gain(&pair[0], &pair[1]);
        gain.mean / gain.error
    };
    let errors: Vec<_> = rungs[..RUNGS.len() - 1].windows(2).map(harder).collect();
    let details =
        RUNGS.iter().zip(&rungs).map(|(step, runs)| describe(&format!("Threat {step}"), runs));
    Finding {
        figure: format!(
            "experts win {first} % at Threat 1, and {last} % at 8; Threats 3, 5 and 7 are {:.1}, {:.1} and {:.1} standard errors harder than two steps below",
            errors[0], errors[1], errors[2]
        ),
        holds: (80.0..=90.0).contains(&first.mean)
            && (10.0..=25.0).contains(&last.mean)
            && errors.iter().all(|errors| *errors >= 3.0),
        details: details.collect(),
    }
}

fn describe(who: &str, runs: &[RunEnd]) -> String {
    let fell = falls_by_stage(runs.iter());
    let minutes: Vec<_> = runs.iter().filter(|run| run.is_won()).map(|win| win.minutes).collect();
    let how_long = match minutes.is_empty() {
        true => String::new(),
        false => format!(" in {:.1} minutes", Estimate::of(minutes.into_iter()).mean),
    };
    let seconds: [u32; STAGES] = std::array::from_fn(|stage| {
        let cleared = runs.iter().filter(|run| usize::from(run.cleared) > stage);
        Estimate::of(cleared.map(|run| f64::from(run.stage_ticks[stage] / TICKS_PER_SECOND))).mean
            as u32
    });
    format!(
        "{who}: {:.1} stages, {} % won{how_long}, fell in each stage {fell:?}, seconds for each {seconds:?}",
        Estimate::stages(runs),
        Estimate::wins(runs),
    )
}

/// How many of the stages with each omen ended a run.
fn losses_by_omen(runs: &[RunEnd]) -> String {
    let stages = runs
        .iter()
        .flat_map(|run| (0..).zip(&run.omens).map(|(stage, omen)| (*omen, stage == run.cleared)));
    let losses = Omen::ALL.map(|omen| {
        let lost = stages.clone().filter(|(other, _)| *other == Some(omen)).map(|(_, lost)| lost);
        format!("{} {} %", omen.key(), Estimate::share(lost))
    });
    format!("stages that end the run: {}", losses.join(", "))
}
