//! The story of a battle, for the results.

use gobsmack_gameplay::battle::{BattleMode, Breed, Weapon};
use gobsmack_locale::{grouped, tr};
use gobsmack_protocol::Mode;
use gobsmack_protocol::battle::{HurtSource, Phase, Standing, Status, Theme};
use gobsmack_session::battle::Game;

use crate::camera::pixels;
use crate::content::goblin_name;
use crate::results::{Accolade, Ending, MAX_STOPS, Stop, Story, praise};
use crate::wording::difficulty_name;

/// What this client has seen of a run.
#[derive(Default)]
pub struct RunLog {
    waves: Vec<(u16, Theme)>,
}

impl RunLog {
    pub fn update(&mut self, status: &Status) {
        if status.phase == Phase::Fight
            && self.waves.last().is_none_or(|(wave, _)| *wave != status.wave)
        {
            self.waves.push((status.wave, status.theme));
        }
    }

    pub fn story<B: BattleMode>(&self, game: &Game<B>, mode: Mode) -> Story {
        let status = game.status();
        let ranked = game.stage().ranked;
        let summary = if ranked {
            let difficulty = difficulty_name(game.stage().difficulty);
            tr!(
                "results-waves-cleared",
                waves = status.wave.saturating_sub(1),
                difficulty = difficulty
            )
        } else {
            tr!("results-wave-reached", wave = status.wave)
        };
        // A client that came late has seen only some of the waves.
        let first =
            if ranked { 1 } else { self.waves.first().map_or(status.wave, |(wave, _)| *wave) };
        let theme =
            |wave| self.waves.iter().find(|(seen, _)| *seen == wave).map(|(_, theme)| *theme);
        let stop = |wave: u16| Stop {
            number: wave.into(),
            icon: match theme(wave).unwrap_or_default() {
                Theme::Boss(_) => Some("skull_icon"),
                Theme::Horde => Some("goblin_icon"),
                Theme::Omen(_) => Some("warning"),
                Theme::Plain | Theme::Newcomer(_) => None,
            },
        };
        let deeds: Vec<_> =
            status.players.iter().map(|player| (player.seat, deeds(player))).collect();
        Story {
            // A late start may have been past the victory.
            won: status.is_won() && ranked,
            ranked,
            summary,
            ending: ending(mode, status.last_blow, status.goblins_left, &game.stage().breeds),
            trail: (first.max(status.wave.saturating_sub(MAX_STOPS as u16))..=status.wave)
                .map(stop)
                .collect(),
            score: status.score(),
            departed_score: status.departed_score,
            praise: praise(&deeds),
            builds: status.players.iter().map(|player| (player.seat, player.build)).collect(),
        }
    }
}

/// `left` is how many goblins the wave still had.
pub fn ending(mode: Mode, last_blow: Option<HurtSource>, left: u16, breeds: &[Breed]) -> Ending {
    let thing = |words, rig: &str, floats| Ending { words, rig: rig.into(), height: 60.0, floats };
    let breed = |index: u8| breeds.get(usize::from(index));
    match last_blow {
        Some(HurtSource::Goblin(index)) if let Some(breed) = breed(index) => Ending {
            height: pixels(breed.size).y,
            ..thing(
                tr!("ending-goblin", goblin = goblin_name(mode, &breed.key), left = left),
                &breed.key,
                false,
            )
        },
        Some(HurtSource::Missile) => thing(tr!("ending-missile", left = left), "fireball", true),
        Some(HurtSource::Fall) => thing(tr!("ending-fall", left = left), "patch_fire", true),
        Some(HurtSource::Trap) => thing(tr!("ending-trap", left = left), "spikes", true),
        _ => thing(tr!("ending-overrun", left = left), "grunt", false),
    }
}

pub fn deeds(player: &Standing) -> Vec<Accolade> {
    // A weapon that was hardly used is nothing to be known for.
    let kills = |weapon: Weapon| {
        let kills = u32::from(player.kills_by[usize::from(weapon.index())]);
        if kills * 5 >= player.kills() { kills } else { 0 }
    };
    let deed = |amount: u32, title, words| Accolade { title, words, amount };
    let [gun, sword, bow, bomb, gear] =
        [Weapon::Gun, Weapon::Sword, Weapon::Bow, Weapon::Bomb, Weapon::Gear].map(kills);
    let revives = player.revives.into();
    // A short combo earns no praise.
    let combo = u32::from(player.best_combo) * u32::from(player.best_combo >= 30);
    vec![
        deed(revives, tr!("praise-revives"), tr!("praise-revives.deed", count = revives)),
        deed(combo, tr!("praise-combo"), tr!("praise-combo.deed", count = combo)),
        deed(sword, tr!("praise-sword"), tr!("praise-sword.deed", count = sword)),
        deed(gun, tr!("praise-gun"), tr!("praise-gun.deed", count = gun)),
        deed(bow, tr!("praise-bow"), tr!("praise-bow.deed", count = bow)),
        deed(bomb, tr!("praise-bomb"), tr!("praise-bomb.deed", count = bomb)),
        deed(gear, tr!("praise-gear"), tr!("praise-gear.deed", count = gear)),
        deed(player.kills(), tr!("praise-kills"), tr!("praise-kills.deed", count = player.kills())),
        deed(
            player.score,
            tr!("praise-anybody"),
            if player.score > 0 {
                tr!("praise-anybody.deed", score = grouped(player.score))
            } else {
                tr!("praise-anybody.stood")
            },
        ),
    ]
}
