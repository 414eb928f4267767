//! The `bots` command.

use std::time::Duration;

use anyhow::{Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, value_parser};
use gobsmack_locale::tr;
use gobsmack_net::{ConnectParams, Report, Skill, Swarm};
use gobsmack_protocol::{Mode, RoomRequest};
use gobsmack_server_core::stop_signal;
use gobsmack_transport::{Address, Network};

use crate::console;
use crate::password_option::PasswordOption;

#[derive(Args)]
pub struct Options {
    #[arg(help = tr!("option-address"))]
    address: Address,
    #[arg(long, help = tr!("option-bots-mode"))]
    mode: Option<Mode>,
    #[command(flatten)]
    password: PasswordOption,
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=4096), help = tr!("option-count"))]
    count: u16,
    #[arg(long, value_name = "S", help = tr!("option-seconds"))]
    seconds: Option<u32>,
    #[arg(long, default_value = "regular", value_parser = skill_parser(), help = tr!("option-skill"))]
    skill: Skill,
    #[arg(long, help = tr!("option-json"))]
    json: bool,
}

fn skill_parser() -> impl TypedValueParser<Value = Skill> {
    PossibleValuesParser::new(Skill::ALL.map(Skill::key))
        .map(|key| Skill::from_key(&key).expect("it is one of the keys"))
}

pub fn run(
    Options { address, mode, password, count, seconds, skill, json }: Options,
) -> Result<()> {
    let duration = seconds.map_or(Duration::MAX, |seconds| Duration::from_secs(seconds.into()));
    let password = password.parse()?;
    let swarm = Swarm {
        params: ConnectParams {
            password,
            room_request: RoomRequest::Quick(mode),
            ..ConnectParams::new(Network::Udp, address)
        },
        count: count.into(),
        first: 0,
        duration,
        seed: rand::random(),
        skill,
    };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let report = runtime.block_on(async { anyhow::Ok(swarm.play(stop_signal()?).await) })?;
    // A name lookup that hangs would otherwise hold the program open.
    runtime.shutdown_background();
    if json {
        println!("{}", serde_json::to_string(&report)?);
    } else if report.joined > 0 {
        print(&report);
    }
    let missing = usize::from(count) - report.joined;
    let problems = report.problems.join(" ");
    ensure!(missing == 0, "{missing} of {count} bots could not join. {problems}");
    if !problems.is_empty() {
        console::warn(&problems);
    }
    Ok(())
}

fn print(Report { joined, dropped, snapshots, tally, .. }: &Report) {
    println!("joined:        {joined}");
    println!("dropped:       {dropped}");
    println!("snapshots:     {snapshots}");
    println!("kills:         {}", tally.kills);
    println!("score:         {}", tally.score);
    println!("corrections:   {}", tally.corrections);
    println!("most enemies:  {}", tally.most_enemies);
    println!("waves cleared: {}", tally.waves_cleared);
}
