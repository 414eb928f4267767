//! Plays seeded runs by bots, far faster than real time, and prints the tables of
//! `docs/balance.md`.

use std::path::{Path, PathBuf};

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand, ValueEnum, value_parser};
use gobsmack_bots::Skill;
use gobsmack_gameplay::battle::Weapon;
use gobsmack_gameplay::cards::{Build, CardId, CardTable, Kit, Tag};
use gobsmack_gameplay::siege::Arena;
use gobsmack_gameplay::warren::Cave;
use gobsmack_lab::depth::{self, Seeds};
use gobsmack_lab::{ExpeditionResult, ExpeditionTrial, TestMode, Trial, TrialResults, career};
use gobsmack_protocol::expedition::STAGES;
use gobsmack_protocol::{Difficulty, Mode};
use gobsmack_transport::LinkConditions;
use rayon::prelude::*;

#[derive(Parser)]
struct Cli {
    /// The tables to print [default: all]
    tables: Vec<Table>,
    /// siege, warren or expedition, which has one table
    #[arg(long, default_value = "siege")]
    mode: Mode,
    /// Runs in each row. A multiple of 24 gives each arena and kit an equal share
    #[arg(long, default_value_t = 48, value_parser = value_parser!(u64).range(8..))]
    runs: u64,
    /// Limits the table of upgrades to these
    #[arg(long, value_name = "KEY", value_delimiter = ',')]
    only: Vec<String>,
    /// Confirm a change on seeds that it was not tuned on
    #[arg(long, global = true, default_value_t = 0, value_parser = value_parser!(u64).range(..1 << 48))]
    first_seed: u64,
    /// Plays with the cards in this folder, so that a change needs no rebuild
    #[arg(long, global = true, value_name = "DIR")]
    cards: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Measures whether Expedition has depth
    Depth {
        /// The measures to take [default: all]
        #[arg(value_parser = depth::keys())]
        keys: Vec<String>,
        /// For each hero
        #[arg(long, default_value_t = 10, value_parser = value_parser!(u64).range(2..=10_000))]
        seeds: u64,
        /// Prints an array of {key, figure, holds}
        #[arg(long)]
        json: bool,
        /// Also prints each hero, relic and winning build
        #[arg(long, conflicts_with = "json")]
        details: bool,
    },
    /// Plays a new player's first thirty expeditions at each skill, and prints what they unlock
    Career {
        /// Also prints each run
        #[arg(long)]
        details: bool,
    },
}

#[derive(Clone, Copy, ValueEnum)]
enum Table {
    Skills,
    Kits,
    Habits,
    Difficulties,
    Party,
    Upgrades,
}

const CAREER_RUNS: usize = 30;
const HEADING: &str = "| Who | Runs | Median wave | First to last | Mean wave | Won | Minutes | Gun / sword / bow, % of kills | Hung |\n|---|---|---|---|---|---|---|---|---|";

fn main() {
    let Cli { tables, mode, runs, only, first_seed, cards, command } = Cli::parse();
    if let Some(Err(why)) = cards.as_deref().map(use_cards) {
        Cli::command().error(ErrorKind::InvalidValue, why).exit()
    }
    if let Some(key) = only.iter().find(|key| CardId::from_key(key).is_none()) {
        Cli::command().error(ErrorKind::InvalidValue, format!("there is no card {key:?}")).exit()
    }
    match command {
        Some(Command::Depth { keys, seeds, json, details }) => {
            let wanted = |key: &str| keys.is_empty() || keys.iter().any(|it| it == key);
            let measures = depth::measure(Seeds { first: first_seed, count: seeds }, wanted);
            return print_depth(measures, json, details);
        }
        Some(Command::Career { details }) => return print_careers(first_seed, details),
        None => {}
    }
    match mode {
        Mode::Expedition => expeditions(first_seed, runs),
        Arena::MODE => print::<Arena>(&tables, &only, first_seed, runs),
        Cave::MODE => print::<Cave>(&tables, &only, first_seed, runs),
        _ => {
            let message = format!("{} has no waves", title(mode.key()));
            Cli::command().error(ErrorKind::InvalidValue, message).exit()
        }
    }
}

fn use_cards(folder: &Path) -> Result<(), String> {
    let mut texts = CardTable::FILES.map(|_| String::new());
    for (text, file) in texts.iter_mut().zip(CardTable::FILES) {
        let path = folder.join(file);
        *text =
            std::fs::read_to_string(&path).map_err(|why| format!("{}: {why}", path.display()))?;
    }
    let table =
        CardTable::read(texts.each_ref().map(String::as_str)).map_err(|why| why.to_string())?;
    table.install().map_err(|_| "the cards are already in use".into())
}

/// A table's rows come as they are measured.
fn print_depth(measures: impl Iterator<Item = depth::Measure>, json: bool, details: bool) {
    if json {
        let measures: Vec<_> = measures.collect();
        return println!(
            "{}",
            serde_json::to_string_pretty(&measures).expect("measures are plain data")
        );
    }
    println!("| Measure | Figure | Aim met |\n|---|---|---|");
    for measure in measures {
        let holds = if measure.holds { "yes" } else { "no" };
        println!("| `{}` | {} | {holds} |", measure.key, measure.figure);
        measure.details.iter().filter(|_| details).for_each(|line| println!("  {line}"));
    }
}

fn print_careers(first_seed: u64, details: bool) {
    println!(
        "| Bot | Feats done in each run | In all | Longest wait, in runs | Wins | Last Threat |\n|---|---|---|---|---|---|"
    );
    let careers: Vec<Vec<_>> = Skill::ALL
        .par_iter()
        .map(|skill| career::play(*skill, first_seed).take(CAREER_RUNS).collect())
        .collect();
    for (skill, runs) in Skill::ALL.into_iter().zip(careers) {
        let counts: Vec<_> = runs.iter().map(|run| run.feats.len()).collect();
        println!(
            "| {} | {} | {} | {} | {} | {} |",
            title(skill.key()),
            counts.iter().map(usize::to_string).collect::<Vec<_>>().join(" "),
            counts.iter().sum::<usize>(),
            counts.split(|count| *count > 0).map(|barren| barren.len() + 1).max().unwrap_or(0),
            runs.iter().filter(|run| run.end.is_won()).count(),
            runs[CAREER_RUNS - 1].threat.step(),
        );
        for (number, run) in (1..).zip(&runs).filter(|_| details) {
            let feats: Vec<_> = run.feats.iter().map(|feat| feat.key).collect();
            let hero = run.end.build.kit.key();
            println!("  {number}: {hero} cleared {} stages: {}", run.end.cleared, feats.join(", "));
        }
    }
}

fn print<B: TestMode>(tables: &[Table], only: &[String], first_seed: u64, runs: u64) {
    let regular = Trial { first_seed, ..Trial::<B>::alone(Skill::Regular) };
    if !matches!(tables, [Table::Upgrades]) {
        println!("{HEADING}");
    }
    for table in if tables.is_empty() { Table::value_variants() } else { tables } {
        match table {
            Table::Skills => {
                for (name, skill) in [
                    ("Novice", Skill::Novice),
                    ("Regular", Skill::Regular),
                    ("Expert", Skill::Expert),
                ] {
                    row(name, Trial { skill, ..regular }, runs);
                }
            }
            Table::Kits => {
                for &kit in B::default().armoury().kits() {
                    let name = format!("Regular, {}", title(kit.key()));
                    row(&name, Trial { kit: Some(kit), ..regular }, runs);
                }
            }
            Table::Habits => {
                for (name, exploit) in B::habits() {
                    row(
                        &format!("Regular, {name}"),
                        Trial { exploit: Some(exploit), ..regular },
                        runs,
                    );
                }
            }
            Table::Difficulties => {
                for difficulty in [Difficulty::Easy, Difficulty::Hard] {
                    let name = format!("Regular, {}", title(difficulty.key()));
                    row(&name, Trial { difficulty, ..regular }, runs);
                }
            }
            Table::Party => {
                for players in [2, 8] {
                    let runs = (2 * runs / players as u64).max(4);
                    row(&format!("{players} regulars"), Trial { players, ..regular }, runs);
                }
            }
            Table::Upgrades => upgrades(regular, only, runs),
        }
    }
}

fn expeditions(first_seed: u64, runs: u64) {
    println!(
        "| Regulars | Runs | Fell in stages 1 to {STAGES} | Won | Minutes for a win | Hung |\n|---|---|---|---|---|---|"
    );
    for (players, difficulty, runs) in [
        (1, Difficulty::Normal, runs),
        (1, Difficulty::Easy, runs / 4),
        (2, Difficulty::Normal, runs / 4),
        (8, Difficulty::Normal, (runs / 32).max(2)),
    ] {
        let results =
            ExpeditionTrial { players, difficulty, conditions: LinkConditions::default() }
                .repeat(first_seed..first_seed + runs);
        let count =
            |is: &dyn Fn(&ExpeditionResult) -> bool| results.iter().filter(|it| is(it)).count();
        for (seed, result) in (first_seed..).zip(&results).filter(|(_, result)| result.hung) {
            eprintln!("{players} regulars: seed {seed} hung in stage {}", result.journey.number());
        }
        let fell =
            (0..STAGES as u8).map(|stage| count(&|it| it.journey.cleared == stage).to_string());
        let wins = count(&|it| it.journey.is_won());
        let minutes: f64 =
            results.iter().filter(|it| it.journey.is_won()).map(|it| it.minutes).sum();
        println!(
            "| {players}, {} | {runs} | {} | {:.0} % | {:.1} | {} |",
            title(difficulty.key()),
            fell.collect::<Vec<_>>().join(", "),
            100.0 * wins as f64 / runs as f64,
            minutes / wins.max(1) as f64,
            count(&|it| it.hung),
        );
    }
}

/// A key as a table's label: `long_blade` becomes `LongBlade`.
fn title(key: &str) -> String {
    key.split('_').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

fn row(name: &str, trial: Trial<impl TestMode>, runs: u64) {
    let outcomes = trial.repeat(runs);
    for (seed, outcome) in (trial.first_seed..).zip(&outcomes.0).filter(|(_, outcome)| outcome.hung)
    {
        eprintln!("{name}: seed {seed} hung in wave {}", outcome.wave as u16);
    }
    println!(
        "| {name} | {runs} | {} | {} to {} | {:.1} ± {:.1} | {:.0} % | {:.1} | {} | {} |",
        outcomes.wave(0.5),
        outcomes.wave(0.0),
        outcomes.wave(1.0),
        outcomes.mean_wave(),
        outcomes.error(),
        100.0 * outcomes.win_rate(),
        outcomes.mean(|outcome| f64::from(outcome.seconds) / 60.0),
        [Weapon::Gun, Weapon::Sword, Weapon::Bow]
            .map(|weapon| format!("{:.0}", 100.0 * outcomes.share_of_kills(weapon)))
            .join(" / "),
        outcomes.hung(),
    );
}

/// What each upgrade is worth by itself, at top rank, to each kit that might want it.
fn upgrades<B: TestMode>(regular: Trial<B>, only: &[String], runs: u64) {
    let kits: Vec<_> = B::default()
        .armoury()
        .kits()
        .iter()
        .copied()
        .filter(|kit| [Kit::Gunner, Kit::Duelist, Kit::Ranger].contains(kit))
        .collect();
    let play = |build| Trial { fixed_build: Some(build), ..regular }.repeat(runs);
    let bare: Vec<_> = kits.iter().map(|kit| play(Build::new(*kit))).collect();
    println!(
        "\n| Upgrade |{}",
        kits.iter().map(|kit| format!(" {} |", title(kit.key()))).collect::<String>()
    );
    println!("|---|{}", "---|".repeat(kits.len()));
    println!(
        "| None: mean wave |{}",
        bare.iter().map(|bare| format!(" {:.1} |", bare.mean_wave())).collect::<String>()
    );
    let is_dealt = |card: &CardId| card.kind().is_upgrade() && B::default().armoury().deals(*card);
    let is_wanted = |card: &CardId| only.is_empty() || only.iter().any(|key| key == card.key());
    for upgrade in CardId::all().filter(is_dealt).filter(is_wanted) {
        let cells = kits.iter().copied().zip(&bare).map(|(kit, bare)| {
            let top = (0..upgrade.card().top_rank())
                .fold(Build::new(kit), |build, _| build.with(upgrade));
            let mut weapons = upgrade
                .card()
                .tags
                .iter()
                .filter(|tag| matches!(tag, Tag::Gun | Tag::Sword | Tag::Bow));
            let wanted = weapons.all(|weapon| kit.card().card().tags.contains(weapon));
            let gain = |with: TrialResults| {
                format!(
                    "{:+.1} ± {:.1}",
                    with.mean_wave() - bare.mean_wave(),
                    with.error().hypot(bare.error())
                )
            };
            if wanted { gain(play(top)) } else { String::new() }
        });
        println!("| {} | {} |", title(upgrade.key()), cells.collect::<Vec<_>>().join(" | "));
    }
}
