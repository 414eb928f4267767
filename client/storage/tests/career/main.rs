//! A career, as runs add to it.

mod feats;
mod file;
mod tracker;

use gobsmack_gameplay::battle::{Build, Kit, Source, Weapon};
use gobsmack_gameplay::cards::CardId;
use gobsmack_gameplay::{Hat, Seat};
use gobsmack_protocol::battle::{Offer, Omen, Stall, Standing};
use gobsmack_protocol::expedition::{Journey, STAGES, Way};
use gobsmack_protocol::{Board, Challenge, Day, Difficulty, Mode, Run, Threat};
use gobsmack_storage::{Career, CareerTracker, FEATS, Feat, Reward, RunProgress};

fn feat(key: &str) -> &'static Feat {
    FEATS.iter().find(|feat| feat.key == key).unwrap()
}

fn threat(step: u32) -> Threat {
    Threat::try_from(step as u8).unwrap()
}

fn day(date: &str) -> Day {
    format!("daily-{date}").parse::<Challenge>().unwrap().day().unwrap()
}

/// How a run ends.
#[derive(Clone)]
struct Played {
    board: Board,
    own: Standing,
    cleared: u8,
    has_omens: bool,
    has_banner: bool,
    goblins: Vec<String>,
    today: Day,
}

impl Played {
    /// It is lost at once.
    fn new() -> Played {
        Played {
            board: Board::current(Mode::Expedition, Difficulty::Normal, 1),
            own: Standing::new(Seat::all().next().unwrap(), Build::default()),
            cleared: 0,
            has_omens: false,
            has_banner: false,
            goblins: Vec::new(),
            today: day("2027-01-31"),
        }
    }

    fn won_at(step: u32) -> Played {
        let board = Board { challenge: Challenge::Threat(threat(step)), ..Played::new().board };
        Played { board, cleared: STAGES as u8, ..Played::new() }
    }

    fn journey(&self) -> Journey {
        let way = Way {
            mode: Mode::Siege,
            map: None,
            scenery: None,
            objective: None,
            omen: self.has_omens.then_some(Omen::Glass),
            prize: None,
            event: None,
            boss: None,
        };
        Journey {
            run: Run(0),
            difficulty: self.board.difficulty,
            challenge: self.board.challenge,
            ranked: true,
            route: std::array::from_fn(|_| [way.clone()].into_iter().collect()),
            taken: (0..STAGES.min(usize::from(self.cleared) + 1)).map(|_| 0).collect(),
            cleared: self.cleared,
            has_banner: self.has_banner,
        }
    }

    /// Shows a tracker its start and its end. Gives the keys of the feats that it does.
    fn play(&self, career: &mut Career) -> Vec<&'static str> {
        let (start, end) = (Played::new(), self);
        let mut tracker = CareerTracker::default();
        let mut show = |run: &Played, is_over| {
            let journey = run.journey();
            let stage = RunProgress {
                counts: true,
                standings: vec![run.own],
                goblins: run.goblins.iter().map(String::as_str).collect(),
                ..RunProgress::default()
            };
            let progress = stage.within(&journey);
            let progress = RunProgress { is_over: is_over || progress.is_over, ..progress };
            tracker.update(&progress, Some(self.board), self.today, career);
        };
        show(&start, false);
        [false, true, true].into_iter().for_each(|is_over| show(end, is_over));
        tracker.new_feats.iter().map(|feat| feat.key).collect()
    }
}

/// The runs that take a new player `count` of the way to a feat.
fn runs_toward(key: &str, count: u32) -> Vec<Played> {
    let mut run = Played::new();
    let many = |run: Played| vec![run; count as usize];
    let own = &mut run.own;
    match key {
        "bomb" | "bomb_total" => own.kills_by[Weapon::Bomb as usize] = count as u16,
        "gun" | "gun_total" | "kills_total" => own.kills_by[Weapon::Gun as usize] = count as u16,
        "sword" | "sword_total" => own.kills_by[Weapon::Sword as usize] = count as u16,
        "bow" | "bow_total" => own.kills_by[Weapon::Bow as usize] = count as u16,
        "gear_total" => own.kills_by[Weapon::Gear as usize] = count as u16,
        "hold" | "boss" | "horde" | "victory" | "waves_total" => own.waves = count as u8,
        "company" => (own.waves, run.board.party) = (count as u8, 2),
        "fusion" => {
            // An upgrade is always there, and counts for nothing.
            let upgrade =
                CardId::all().find(|card| card.kind().is_upgrade() && card.fuses().is_none());
            let fusions = CardId::all().filter(|card| card.kind().is_fusion()).take(count as usize);
            own.build = fusions.chain(upgrade).fold(own.build, Build::with);
        }
        "relics" => {
            let relics = CardId::all().filter(|card| card.kind().is_relic());
            own.build = relics.take(count as usize).fold(own.build, Build::with);
        }
        "statuses" => {
            own.dealt.add(Source::Weapon(Weapon::Gun), 1000);
            own.dealt.add(Source::Burning, count / 2);
            own.dealt.add(Source::Reactions, count.div_ceil(2));
        }
        "purse" => {
            let offer = Offer {
                stall: Stall::Camp,
                serial: 0,
                wares: Default::default(),
                reroll: None,
                skip_pays: 0,
                owed: 0,
                sale_prices: Default::default(),
            };
            (own.gold, own.offer) = (count as u16, Some(offer));
        }
        "revive" | "revive_total" => own.revives = count as u8,
        "combo" => own.best_combo = count as u8,
        "score" => own.score = count,
        "objectives" => own.objectives = count as u8,
        "goblins_met" => run.goblins = (0..count).map(|kind| kind.to_string()).collect(),
        "skyway" => (run.board.mode, run.cleared) = (Mode::Skyway, count.saturating_sub(1) as u8),
        "threat_3" | "threat_5" | "threat_8" => run = Played::won_at(count),
        "king" => return many(Played::won_at(1)),
        "flawless" => return many(Played { has_banner: true, ..Played::won_at(1) }),
        "omens" | "many_omens" => return many(Played { has_omens: true, cleared: 1, ..run }),
        "stages" => return many(Played { cleared: 1, ..run }),
        "daily" => {
            run.board.challenge = Challenge::Daily(run.today);
            return many(run);
        }
        "heroes" => {
            let won_with = |kit| Played {
                own: Standing::new(run.own.seat, Build::new(kit)),
                ..Played::won_at(1)
            };
            return Kit::ALL.into_iter().take(count as usize).map(won_with).collect();
        }
        "cards_met" => {
            let holding = |card| Played {
                own: Standing::new(run.own.seat, Build::default().with(card)),
                ..run.clone()
            };
            let cards =
                CardId::all().filter(|card| card.kind().is_upgrade() || card.kind().is_relic());
            return cards.take(count as usize).map(holding).collect();
        }
        _ if key.starts_with("runs_") => return many(run),
        _ => panic!("no run is written for {key}"),
    }
    vec![run]
}

/// Plays them, and gives the keys of the feats that they do.
fn advance(career: &mut Career, key: &str, count: u32) -> Vec<&'static str> {
    runs_toward(key, count).iter().flat_map(|run| run.play(career)).collect()
}
