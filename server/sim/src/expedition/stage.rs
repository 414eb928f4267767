//! What an expedition needs of a stage's rules, and opening those of the other modes.

use arrayvec::ArrayVec;
use gobsmack_gameplay::Seat;
use gobsmack_protocol::Mode;
use gobsmack_protocol::expedition::{Defeat, Journey, MAX_WAYS, Prize, STAGES, Way};
use rand::RngExt;

use super::route::{PLANS, THRONE_ROOM};
use crate::battle::director::Script;
use crate::battle::economy::ECONOMY;
use crate::battle::modifiers::Modifiers;
use crate::battle::player::Carried;
use crate::battle::random_stream;
use crate::skyway::Skyway;
use crate::{ArenaMap, Rules, Setup, siege, warren};

pub enum Outcome {
    Cleared,
    Lost(Defeat),
    /// What an interlude's vote came to.
    Chosen(u8),
}

pub trait StageRules: Rules {
    /// Call after `join`.
    fn load_hero(&mut self, seat: Seat, hero: &Carried);

    /// Brings `hero` up to date with whatever this stage can change.
    fn save_hero(&self, seat: Seat, hero: &mut Carried);

    fn set_departed_score(&mut self, score: u32);

    /// The wave that a save goes on from, if the stage has waves.
    fn next_wave(&self) -> Option<u16> {
        None
    }

    /// Call before the first step.
    fn skip_to(&mut self, _wave: u16) {}

    /// Starts the wait for wave 1 again, unless that has come.
    fn delay_first_wave(&mut self) {}

    /// How the stage ended, once it has.
    fn outcome(&self) -> Option<Outcome>;
}

/// The stage that the journey is in, or for a party that has won, waves with no end.
pub fn open(setup: &Setup, journey: &Journey, campaign_seed: u64) -> (Mode, Box<dyn StageRules>) {
    // How the stages before it went changes nothing, so a daily is the same for all.
    let seed = random_stream(campaign_seed, 1 + u64::from(journey.cleared)).random();
    let modifiers = Modifiers::of_threat(journey.challenge.threat());
    let stage = usize::from(journey.cleared);
    let pays = |way: &Way, prize| u16::from(way.prize == Some(prize));
    let earlier = (0..stage).filter_map(|earlier| journey.way_taken(earlier));
    let won = |prize| earlier.clone().map(|way| pays(way, prize)).sum();
    let (cards_won, relics_won) = (won(Prize::Card), won(Prize::Relic));
    let last = stage.min(STAGES - 1);
    let way = journey.way_taken(last).expect("a way is taken before its stage is opened");
    let waves = &PLANS[last].waves;
    let script = match journey.is_won() {
        true => Script {
            campaign_seed,
            first: waves.end() + 1,
            modifiers,
            cards_won,
            relics_won,
            ..Script::default()
        },
        false => Script {
            campaign_seed,
            first: *waves.start(),
            last: Some(*waves.end()),
            objective: way.objective,
            omen: way.omen,
            modifiers,
            boss: way.boss.clone(),
            cards_won,
            cards_to_win: pays(way, Prize::Card),
            relics_won,
            relics_to_win: pays(way, Prize::Relic),
            event: way.event,
        },
    };
    let level = way.map.as_ref().and_then(|map| match map.as_str() {
        THRONE_ROOM => Some(ArenaMap::throne_room()),
        name => ArenaMap::built_in(name),
    });
    // A server's options for its endless rooms do not reach an expedition's stages.
    let setup = Setup {
        mode: way.mode,
        seed,
        level,
        practice: None,
        first_wave: None,
        first_run: journey.run,
        saved: None,
        unranked: !journey.ranked,
        in_expedition: true,
        ..setup.clone()
    };
    let rules: Box<dyn StageRules> = match way.mode {
        Mode::Siege => Box::new(siege::open(setup).following(script)),
        Mode::Warren => Box::new(warren::open(setup).following(script)),
        Mode::Skyway => Box::new(Skyway::new(setup)),
        Mode::Expedition => unreachable!("no way leads to another expedition"),
    };
    (way.mode, rules)
}

/// What clients would be sent for each way ahead.
pub fn previews(
    setup: &Setup,
    journey: &Journey,
    campaign_seed: u64,
) -> ArrayVec<Vec<u8>, MAX_WAYS> {
    let preview = |way: usize| {
        let mut journey = journey.clone();
        journey.taken.push(way as u8);
        let (_, rules) = open(setup, &journey, campaign_seed);
        rules.stage()
    };
    (0..journey.ways().len()).map(preview).collect()
}

/// Only the score goes into the air, and coins come down as gold.
impl StageRules for Skyway {
    fn load_hero(&mut self, seat: Seat, hero: &Carried) {
        self.set_score(seat, hero.record.score);
    }

    fn save_hero(&self, seat: Seat, hero: &mut Carried) {
        hero.record.score = self.score(seat);
        let gold = |coins: u32| (coins / ECONOMY.coins_each) as u16;
        // One who left this flight and came back has been paid for the coins that they had then.
        let paid = gold(self.coins_on_joining(seat));
        hero.gold = hero.gold.saturating_add(gold(self.coins(seat))).saturating_sub(paid);
    }

    fn set_departed_score(&mut self, score: u32) {
        Skyway::set_departed_score(self, score);
    }

    fn outcome(&self) -> Option<Outcome> {
        self.is_cleared().then_some(Outcome::Cleared)
    }
}
