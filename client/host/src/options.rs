//! What `solo` and `host` are asked to play, by the command line or by a menu.

use std::net::SocketAddr;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, value_parser};
use gobsmack_gameplay::SEATS;
use gobsmack_gameplay::battle::{Armoury, Kit};
use gobsmack_locale::{ContentText, tr};
use gobsmack_protocol::{Day, Mode, RoomSettings, SavedRun, Speed, Threat};
use gobsmack_server_core::{GameOptions, MapCatalog, check_port_free};
use gobsmack_storage::{Career, Reward, read_saves};

pub const MAX_BOTS: u8 = SEATS as u8 - 1;

#[derive(Args, Clone, Debug, Default)]
pub struct SoloOptions {
    #[command(flatten)]
    pub game: GameOptions,
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u8).range(..=i64::from(MAX_BOTS)), help = tr!("option-bots"))]
    pub bots: u8,
    #[arg(long, value_name = "MS", default_value_t = 0.0, value_parser = |text: &str| amount(text, "ms", 1000.0), allow_negative_numbers = true, help = tr!("option-lag"))]
    pub lag: f64,
    #[arg(long, value_name = "PERCENT", default_value_t = 0.0, value_parser = |text: &str| amount(text, "%", 30.0), allow_negative_numbers = true, help = tr!("option-loss"))]
    pub loss: f64,
    #[arg(long, value_name = "KEY", value_parser = hero, help = tr!("option-hero"))]
    pub hero: Option<Kit>,
    #[arg(long, help = tr!("option-autoplay"))]
    pub autoplay: bool,
    #[arg(long, conflicts_with_all = ["difficulty", "threat", "arena", "seed", "stage", "objective", "hero"], help = tr!("option-daily"))]
    pub daily: bool,
    #[arg(long = "continue", conflicts_with_all = ["daily", "threat", "arena", "practice", "wave", "stage", "bots", "hero", "autoplay"], help = tr!("option-continue"))]
    pub continues: bool,
    #[arg(skip)]
    pub saved: Option<SavedRun>,
    /// It comes from the settings.
    #[arg(skip)]
    pub speed: Speed,
}

fn amount(text: &str, unit: &str, most: f64) -> Result<f64, String> {
    let number = text.trim_end_matches(unit).trim().parse().ok();
    number
        .filter(|number| (0.0..=most).contains(number))
        .ok_or_else(|| tr!("terminal-bad-amount", most = most, unit = unit))
}

fn hero(key: &str) -> Result<Kit, String> {
    Kit::from_key(key).ok_or_else(|| tr!("terminal-no-such-hero", known = keys(&Kit::ALL)))
}

/// Gives the mode. Unlike a server, which has rooms of every mode, a game has no use for a Threat in any other.
fn check_game(game: &GameOptions, open: Threat) -> Result<Mode> {
    let mode = game.clone().setup(&MapCatalog::default())?.mode;
    let has_challenge = game.threat.is_some() || game.day.is_some();
    ensure!(mode == Mode::Expedition || !has_challenge, tr!("terminal-no-threat"));
    ensure!(
        game.threat.is_none_or(|threat| threat <= open),
        tr!("terminal-threat-locked", open = open.step())
    );
    Ok(mode)
}

fn keys(heroes: &[Kit]) -> String {
    heroes.iter().map(|hero| hero.key()).collect::<Vec<_>>().join(", ")
}

impl SoloOptions {
    /// With the bots that the run had.
    pub fn continuing(self, saved: SavedRun) -> SoloOptions {
        SoloOptions { bots: saved.bots(), saved: Some(saved), ..self }
    }

    /// Sets the day that `--daily` asks for.
    pub fn on(mut self, today: Day) -> SoloOptions {
        self.game.day = self.daily.then_some(today);
        self
    }

    /// Reads the save that `--continue` asks for: the latest, or that of `--mode`.
    pub fn with_save_from(self, folder: Option<&Path>) -> Result<SoloOptions> {
        if !self.continues {
            return Ok(self);
        }
        let modes = self.game.mode.map_or(Mode::ALL.to_vec(), |mode| vec![mode]);
        let latest = folder.and_then(|folder| read_saves(folder, &modes).into_iter().next());
        Ok(self.continuing(latest.with_context(|| tr!("terminal-no-save"))??))
    }

    /// Finds what would stop it, before a window opens.
    pub fn check(&self, career: &Career) -> Result<()> {
        let open = if self.autoplay { Threat::LAST } else { career.open_threat };
        let mode = check_game(&self.game, open)?;
        let Some(hero) = self.hero else { return Ok(()) };
        let in_warren = Armoury::SwordAndBow.kits();
        ensure!(mode != Mode::Skyway, tr!("terminal-no-heroes"));
        ensure!(
            mode != Mode::Warren || in_warren.contains(&hero),
            tr!("terminal-hero-not-in-warren", known = keys(in_warren))
        );
        if let Some(feat) = career.feats.lock(Reward::Kit(hero)).filter(|_| !self.autoplay) {
            let feat = ContentText::new("feat", feat.key);
            bail!(tr!(
                "terminal-hero-locked",
                hero = hero.key(),
                feat = feat.name(),
                task = feat.attribute("task")
            ));
        }
        Ok(())
    }
}

#[derive(Args, Clone, Debug, Default)]
pub struct HostOptions {
    #[command(flatten)]
    pub game: GameOptions,
    #[arg(long, value_name = "IP:PORT", help = tr!("option-listen"))]
    pub listen: Option<SocketAddr>,
    /// It then waits in the lobby, and prints no invite.
    #[arg(skip)]
    pub from_menu: bool,
    #[arg(skip)]
    pub saved: Option<SavedRun>,
}

impl HostOptions {
    pub fn from_menu(settings: RoomSettings) -> HostOptions {
        HostOptions { game: GameOptions::of(settings), listen: None, from_menu: true, saved: None }
    }

    /// Finds what would stop it, before a window opens.
    pub fn check(&self, career: &Career) -> Result<()> {
        check_game(&self.game, career.open_threat)?;
        Ok(self.listen.map_or(Ok(()), check_port_free)?)
    }
}
