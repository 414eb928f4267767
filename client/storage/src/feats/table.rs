//! Every feat. A released one keeps its key and its reward, and its goal is never raised.

use std::sync::LazyLock;

use gobsmack_gameplay::Hat;
use gobsmack_gameplay::battle::{Kit, Source, Weapon};
use gobsmack_gameplay::cards::CardId;
use gobsmack_protocol::battle::{Standing, VICTORY_WAVE};
use gobsmack_protocol::{Mode, Threat};

use super::Count::{self, Hero, Run};
use super::{Feat, Reward, RunFacts};

#[rustfmt::skip]
pub static FEATS: LazyLock<Vec<Feat>> = LazyLock::new(|| {
    let (hero, look) = (Reward::Kit, Reward::Hat);
    vec![
        best("hold", 3, hero(Kit::Ranger), Hero(waves)),
        best("bomb", 30, hero(Kit::Bombardier), Hero(|own| kills(own, Weapon::Bomb))),
        total("waves_total", 40, hero(Kit::Frostcaller), Hero(waves)),
        total("objectives", 20, hero(Kit::Turncoat), Hero(|own| own.objectives.into())),

        // However a player fares, these leave no more than two runs in a row with nothing to show.
        total("runs_1", 1, relic("two_faced_mask"), Run(finished)),
        total("runs_2", 2, hero(Kit::Engineer), Run(finished)),
        total("runs_3", 3, relic("storm_bell"), Run(finished)),
        total("runs_6", 6, look(Hat::Bucket), Run(finished)),
        total("runs_9", 9, relic("clockwork_twin"), Run(finished)),
        total("runs_12", 12, relic("spare_spring"), Run(finished)),
        total("runs_15", 15, look(Hat::Feathered), Run(finished)),
        total("runs_18", 18, relic("dancing_blade"), Run(finished)),
        total("runs_21", 21, look(Hat::Mushroom), Run(finished)),
        total("runs_24", 24, relic("alchemists_stone"), Run(finished)),
        total("runs_27", 27, look(Hat::Candle), Run(finished)),
        total("runs_30", 30, look(Hat::Wings), Run(finished)),

        best("king", 1, relic("pavise"), Run(|run| run.has_beaten_king.into())),
        best("flawless", 1, relic("glass_cannon"), Run(won_with_the_banner)),
        best("threat_3", 3, relic("midas_hand"), Run(threat_beaten)),
        best("threat_5", 5, look(Hat::Skull), Run(threat_beaten)),
        best("threat_8", 8, look(Hat::Flame), Run(threat_beaten)),
        best("heroes", 4, look(Hat::Wolf), Run(|run| run.heroes_won_with as u32)),
        total("omens", 8, relic("widows_veil"), Run(omens_cleared)),
        total("many_omens", 40, look(Hat::Pumpkin), Run(omens_cleared)),
        total("stages", 100, relic("snow_globe"), Run(|run| run.progress.journey.map_or(0, |it| it.cleared.into()))),
        total("daily", 1, look(Hat::Party), Run(|run| run.board.challenge.day().map_or(0, |_| finished(run)))),

        total("kills_total", 15_000, relic("berserker_mask"), Hero(Standing::kills)),
        total("gun_total", 4000, relic("lightning_rod"), Hero(|own| kills(own, Weapon::Gun))),
        total("sword_total", 4000, relic("anvil"), Hero(|own| kills(own, Weapon::Sword))),
        total("bow_total", 1500, look(Hat::Nest), Hero(|own| kills(own, Weapon::Bow))),
        total("bomb_total", 2000, relic("battle_standard"), Hero(|own| kills(own, Weapon::Bomb))),
        total("gear_total", 3000, relic("oil_can"), Hero(|own| kills(own, Weapon::Gear))),
        total("revive_total", 15, relic("angel_trumpet"), Hero(|own| own.revives.into())),
        best("company", 5, relic("war_horn"), Run(waves_in_company)),
        best("relics", 6, relic("merchants_seal"), Hero(|own| own.build.relics().count() as u32)),
        best("statuses", 30_000, relic("bellows"), Hero(status_damage)),
        best("purse", 300, relic("piggy_bank"), Hero(gold_at_a_stall)),
        best("goblins_met", 20, look(Hat::Miner), Run(|run| run.codex.goblins.len() as u32)),
        best("cards_met", 75, look(Hat::Jester), Run(|run| run.codex.cards.len() as u32)),
        best("skyway", 5, look(Hat::Aviator), Run(skyway_level)),

        best("boss", 5, look(Hat::Horns), Hero(waves)),
        best("horde", 7, look(Hat::Ears), Hero(waves)),
        best("victory", VICTORY_WAVE.into(), look(Hat::Crown), Hero(waves)),
        best("gun", 250, look(Hat::Pirate), Hero(|own| kills(own, Weapon::Gun))),
        best("sword", 200, look(Hat::Chef), Hero(|own| kills(own, Weapon::Sword))),
        best("bow", 150, look(Hat::Antlers), Hero(|own| kills(own, Weapon::Bow))),
        best("fusion", 1, look(Hat::Wizard), Hero(|own| own.build.fusions().count() as u32)),
        best("revive", 3, look(Hat::Halo), Hero(|own| own.revives.into())),
        best("combo", 40, look(Hat::Top), Hero(|own| own.best_combo.into())),
        best("score", 200_000, look(Hat::Laurel), Hero(|own| own.score)),
    ]
});

fn best(key: &'static str, goal: u32, reward: Reward, count: Count) -> Feat {
    Feat { key, goal, reward, is_total: false, count }
}

fn total(key: &'static str, goal: u32, reward: Reward, count: Count) -> Feat {
    Feat { key, goal, reward, is_total: true, count }
}

fn relic(key: &str) -> Reward {
    Reward::Relic(CardId::from_key(key).unwrap_or_else(|| panic!("there is no relic called {key}")))
}

fn waves(own: &Standing) -> u32 {
    own.waves.into()
}

fn kills(own: &Standing, weapon: Weapon) -> u32 {
    own.kills_by[usize::from(weapon.index())].into()
}

fn status_damage(own: &Standing) -> u32 {
    own.dealt.by(Source::Burning).saturating_add(own.dealt.by(Source::Reactions))
}

/// A purse is fullest there. As a run restarts, its two parts can be from different runs for a moment.
fn gold_at_a_stall(own: &Standing) -> u32 {
    own.offer.map_or(0, |_| own.gold.into())
}

fn finished(run: &RunFacts) -> u32 {
    run.progress.is_over.into()
}

/// The last Threat has no banner, so any win there is without a fall.
fn won_with_the_banner(run: &RunFacts) -> u32 {
    let has_banner = run.progress.journey.is_some_and(|journey| journey.has_banner);
    (run.has_beaten_king && (has_banner || run.board.challenge.threat() == Threat::LAST)).into()
}

fn threat_beaten(run: &RunFacts) -> u32 {
    run.threat_beaten.map_or(0, |threat| threat.step().into())
}

fn omens_cleared(run: &RunFacts) -> u32 {
    let Some(journey) = run.progress.journey else { return 0 };
    let ways = (0..journey.cleared).filter_map(|stage| journey.way_taken(stage.into()));
    ways.filter(|way| way.omen.is_some()).count() as u32
}

fn waves_in_company(run: &RunFacts) -> u32 {
    let heroes = run.progress.standings.iter().filter(|_| run.board.party > 1);
    heroes.map(waves).max().unwrap_or(0)
}

fn skyway_level(run: &RunFacts) -> u32 {
    if run.board.mode == Mode::Skyway { run.progress.reached.into() } else { 0 }
}
